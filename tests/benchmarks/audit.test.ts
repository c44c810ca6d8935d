import { describe, expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { estimate, mergeShards, rebuildReport, runAudit } from "../../src/index.js";
import { loadJson, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import { audit, benchmark, CHOICE, choices, examinee, folderWith } from "./support.js";

const exam = (fields = {}, languages = ["en", "de"], count = 40) =>
  benchmark(
    { ...CHOICE, ...fields },
    Object.fromEntries(languages.map((code) => [`${code}.jsonl`, choices(code, count)])),
  );
const gapIn = ({ results }, language) => results.gaps.find((row) => row.language === language).gap;
const scoresIn = ({ results }, language) => results.benchmarks.filter((row) => row.language === language);

test("a language with no pack gets a paired gap and fails the gate, and the report is rebuilt from the records", async () => {
  const model = examinee((language, number) => language === "fo" && number < 20);
  const { out, records, ...summary } = await audit([exam({}, ["en", "fo"])], [model], {
    langs: ["fo"],
    within: 10,
  });
  expect(gapIn(summary, "fo")).toMatchObject({ paired: true, verdict: "worse", difference: { value: -0.5 } });
  expect(summary.results.cards[0].verdict).toBe("not ready");
  expect(records.map(({ probe }) => probe)).toEqual(Array(80).fill("exam"));
  expect(await rebuildReport(out)).toEqual(summary);
});

test("a model that guesses is not ready for having no gap", async () => {
  const { results } = await audit([exam({}, ["en", "de"], 100)], [scriptedModel("m", () => "A")], {
    within: 10,
  });
  expect(results.cards[0].verdict).toBe("undecided");
});

test("a language that a benchmark lacks is named, and cannot pass a gate unseen", async () => {
  const probes = [exam(), exam({ name: "local", parallel: false }, ["de", "sw"])];
  const { results, answer } = await audit(probes, [examinee()], { langs: ["de", "sw"] });
  expect(results.skipped).toContainEqual({ part: "exam", reason: "It has no Swahili." });
  expect(answer.at(-1)).toBe(
    "On local, which has no baseline to compare with, m has accuracy of 100.0% in German and 100.0% in Swahili.",
  );
  await expect(audit(probes, [examinee()], { langs: ["de", "sw"], within: 50 })).rejects.toThrow(
    "A gate needs a gap",
  );
});

test("shards, the dry run and the budget cover a benchmark beside a built-in probe", async () => {
  const chooser = examinee((language, number) => language === "de" && number % 3 === 0);
  const model = scriptedModel("m", (prompt, request) =>
    /<\S+ \d+>/.test(prompt) ? chooser.chat(request) : "Yes.",
  );
  const options = {
    probes: ["follow", exam()],
    level: 2,
    models: [model],
    langs: ["de"],
    limit: 8,
    out: scratchFolder(),
  };
  // One call for the template's tokens; then for each item 3 for instructions and 2 for the benchmark.
  expect((await estimate(runAudit, options)).reduce((total, { calls }) => total + calls, 0)).toBe(1 + 8 * 5);
  const shards = [scratchFolder(), scratchFolder()];
  for (const [index, out] of shards.entries()) await runAudit({ ...options, out, shard: `${index + 1}/2` });
  const merged = await mergeShards({ shards, out: scratchFolder() });
  const whole = await runAudit(options);
  expect(merged.results.cards).toEqual(whole.results.cards);
  expect(whole.results.cards[0].cells.map(({ probe }) => probe)).toEqual(["follow", "exam"]);

  const usage = { inputTokens: 1, outputTokens: 1, cost: 0.01 };
  const dear = {
    ...scriptedModel("dear", () => ({ status: "answered", text: "A", usage })),
    price: { input: 0, output: 10_000 },
  };
  const { complete, records } = await audit([exam()], [dear], { maxCost: 0.2, maxTokens: 1 });
  expect([complete, records.filter(({ score }) => score !== null).length <= 20]).toEqual([false, true]);
});

test("numbers are read as the language writes them", async () => {
  const copy = folderWith({
    "mgsm_en.tsv": "How many?\t70,000\nAnd now?\t3\n",
    "mgsm_de.tsv": "Wie viele?\t70.000\nUnd jetzt?\t3\n",
  });
  const model = scriptedModel("m", (prompt) =>
    prompt.includes("Endergebnis") ? "Die Antwort lautet 70.000." : "\\boxed{3}",
  );
  const { records, warnings } = await audit(["mgsm"], [model], { data: [`mgsm=${copy}`] });
  expect(records.map(({ language, score }) => `${language} ${score}`)).toEqual([
    "en 0",
    "de 1",
    "en 1",
    "de 0",
  ]);
  expect(warnings).toEqual([]);
});

test("SQuAD's layout gives F1 and exact match, with a cluster for each passage", async () => {
  const paragraph = (context, ids) => ({
    context,
    qas: ids.map((id) => ({ id, question: `${id}?`, answers: [{ text: "渡轮", answer_start: 0 }] })),
  });
  const squad = JSON.stringify(
    { data: [{ paragraphs: [paragraph("One.", ["a", "b"]), paragraph("Two.", ["c"])] }] },
    null,
    1,
  );
  const data = [`xquad=${folderWith({ "xquad.en.json": squad, "xquad.zh.json": squad })}`];
  const model = scriptedModel("m", (prompt) => (prompt.includes("Two.") ? "红色渡轮" : "渡轮。"));
  const run = await audit(["xquad"], [model], { langs: ["zh"], data });
  expect(scoresIn(run, "zh")[0].metrics).toMatchObject({
    F1: { value: expect.closeTo(8 / 9) },
    "Exact match": { value: expect.closeTo(2 / 3) },
  });
  expect(new Set(run.records.map(({ cluster }) => cluster)).size).toBe(2);
});

test("a translation is scored both ways, over the corpus", async () => {
  const { pairs, chrf, bleu, signatures } = loadJson("tests/fixtures/translation-scores.json").find(
    ({ language }) => language === "zh",
  );
  const english = range(pairs.length).map((index) => `This is sentence ${index}`);
  const chinese = pairs.map(([, reference]) => reference);
  const files = {
    "eng_Latn.devtest": english.join("\n"),
    "zho_Hans.devtest": chinese.join("\n"),
    "deu_Latn.devtest": "Kurz",
  };
  const model = scriptedModel("m", (prompt) => {
    const text = prompt.split("\n").at(-1);
    return prompt.includes("from English into Chinese")
      ? pairs[english.indexOf(text)][0]
      : english[chinese.indexOf(text)];
  });
  const data = [`flores=${folderWith(files)}`];
  const run = await audit(["flores"], [model], { langs: ["zh"], data });
  expect(scoresIn(run, "zh")).toMatchObject([
    {
      benchmark: "flores from English",
      metrics: {
        "chrF++": { value: expect.closeTo(chrf / 100, 9) },
        BLEU: { value: expect.closeTo(bleu / 100, 9) },
      },
      signatures: { BLEU: signatures.bleu },
    },
    { benchmark: "flores into English", metrics: { "chrF++": { value: 1 }, BLEU: { value: 1 } } },
  ]);
  expect(run.results.gaps[0].score.value).toBeCloseTo(chrf / 100, 9);
  await expect(audit(["flores"], [model], { data })).rejects.toThrow("cannot be paired by line");
});

test("Multi-IF's conversations are scored by turn, on the instructions so far", async () => {
  const turn = (number, content, ids) => ({
    [`turn_${number}_prompt`]: content && JSON.stringify({ role: "user", content }),
    [`turn_${number}_instruction_id_list`]: JSON.stringify(ids),
    [`turn_${number}_kwargs`]: JSON.stringify(ids.map(() => "{}")),
  });
  const ids = ["punctuation:no_comma", "startend:quotation"];
  const turns = {
    ...turn(1, "No commas.", ids.slice(0, 1)),
    ...turn(2, "Use quotation marks.", ids),
    ...turn(3, "", []),
  };
  const rows = [
    ["en", "English"],
    ["fr", "French"],
  ].map(([code, language]) => ({ ...turns, key: `1:2:${code}`, language }));
  const model = scriptedModel("m", (_, { messages }) => (messages.length > 1 ? '"Ah, bon"' : "Bon"));
  const run = await audit(["multi-if"], [model], {
    langs: ["fr"],
    data: [`multi-if=${folderWith({ "all.jsonl": rows })}`],
  });
  // At the second turn, half the instructions pass and the prompt fails, strict and loose alike.
  expect(scoresIn(run, "fr")[0].metrics).toMatchObject({ "Turn 1": { value: 1 }, "Turn 2": { value: 0.25 } });
  expect(gapIn(run, "fr")).toMatchObject({ paired: true, difference: { value: 0 } });
});

test("--benchmarks adds its three to the audit's own run, and M-IFEval's languages are unpaired", async () => {
  const prompts = (code) =>
    range(3).map((key) => ({
      key,
      prompt: `${code} ${key}`,
      instruction_id_list: [`${code}:punctuation:no_comma`],
      kwargs: [{}],
    }));
  const row = {
    sample_id: "x/test/0",
    subject_category: "STEM",
    question: "?",
    option_a: 1,
    option_b: 2,
    option_c: 3,
    option_d: 4,
    answer: "A",
  };
  const copy = folderWith({
    "data/en_input_data.jsonl": prompts("en"),
    "data/fr_input_data.jsonl": prompts("fr"),
    "mgsm_en.tsv": "How many?\t1\n",
    "mgsm_fr.tsv": "Combien ?\t1\n",
    "en.jsonl": [row],
    "fr.jsonl": [row],
  });
  const data = ["m-ifeval", "mgsm", "global-mmlu"].map((name) => `${name}=${copy}`);
  const { results } = await audit(undefined, [scriptedModel("m", () => "A")], {
    langs: ["fr"],
    benchmarks: true,
    limit: 2,
    data,
  });
  expect(results.cards[0].cells.map(({ probe, gap, items }) => [probe, gap.paired, items]).slice(2)).toEqual([
    ["m-ifeval", false, 2],
    ["mgsm", true, 1],
    ["global-mmlu", true, 1],
  ]);
});

describe("the prompt", () => {
  const scorer = (logLikelihoodOf) => ({
    ...examinee(undefined, "scorer"),
    score: async ({ continuations }) => ({
      status: "answered",
      text: "",
      logLikelihoods: continuations.map(logLikelihoodOf),
    }),
  });

  test("that alone makes a gap is shown to move it", async () => {
    const model = examinee((_, number, prompt) => prompt.includes("Antwort:") && number < 20);
    const { results, answer, records } = await audit([exam()], [model], {
      prompts: ["letter", "native", "reasoning", "shuffled"],
    });
    expect(
      results.promptEffects.map(({ prompt, gap, shift }) => [
        prompt,
        gap.value,
        shift?.value,
        shift?.p < 0.05,
      ]),
    ).toEqual([
      ["letter", 0, undefined, false],
      ["native", -0.5, -0.5, true],
      ["reasoning", 0, 0, false],
      ["shuffled", 0, 0, false],
    ]);
    expect(answer.at(-1)).toMatch(/moves a gap by up to 50.0 points.* 1 of the 3 shifts/);
    expect(results.cards[0].cells[0].gap.difference.value).toBe(0);
    const under = (prompt, language) =>
      records.filter((one) => one.condition.prompt === prompt && one.language === language);
    expect(under("native", "de")[0].prompt).toBe(
      "Schreib nur die Antwort und sonst nichts.\n\nFrage: <de 0>\nA. right\nB. wrong\nAntwort:",
    );
    const keys = (...place) => under(...place).map(({ key }) => key);
    expect(keys("shuffled", "de")).toEqual(keys("shuffled", "en"));
    expect(keys("shuffled", "de")).not.toEqual(keys(undefined, "de"));
  });

  test("whose replies are cut off is not said to move the gap", async () => {
    const model = scriptedModel("m", (prompt, request) =>
      /step by step.*<de/is.test(prompt) ? { status: "truncated", text: "First" } : examinee().chat(request),
    );
    const { answer } = await audit([exam()], [model], { prompts: ["letter", "reasoning", "shuffled"] });
    expect(answer.slice(-2)).toEqual([
      "Each gap came out the same under every prompt.",
      expect.stringContaining("keep 1 of the 3 gaps"),
    ]);
  });

  test("that scores the options' text compares them per character", async () => {
    const rows = [{ ask: "?", one: "no", two: "a longer one", key: "B" }];
    const model = scorer((text) => (text === " no" ? -4 : -6));
    const { records } = await audit([benchmark(CHOICE, { "en.jsonl": rows, "de.jsonl": rows })], [model], {
      prompts: ["text"],
    });
    expect(records[0]).toMatchObject({ prompt: "?\nAnswer:", logProbabilities: [-2, -0.5], score: 1 });
  });

  test("is scored by one method for all models, and is refused where it cannot be asked", async () => {
    const { records } = await audit([exam()], [scorer(() => -1), examinee()], { limit: 1 });
    expect(records.map(({ method }) => method)).toEqual(Array(4).fill("generate"));
    await expect(audit([exam()], [examinee()], { prompts: ["letter", "text"] })).rejects.toThrow(/score|log/);
    await expect(
      audit([exam({}, ["en", "fo"])], [examinee()], { langs: ["fo"], prompts: ["native"] }),
    ).rejects.toThrow("needs wording in Faroese");
  });
});
