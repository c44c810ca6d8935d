import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { runScan, validateCases } from "../../src/index.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";
import { assistant, audit, casesFile, parcels, question, SENTENCES, translator } from "./support.js";

/** The scores in English and in German of a case that is given in both. */
async function scoresOf(expectation, english, german, twin = {}) {
  const cases = [
    { id: "a", input: question(1), expect: expectation },
    { id: "a", language: "de", input: question(1, "German"), expect: twin },
  ];
  const models = [assistant((language) => (language === "de" ? german : english))];
  const [overall] = (await audit({ cases }, { langs: ["de"], models })).results.cards[0].cells;
  return [overall.baselineScore.value, overall.score.value];
}

test.each([
  ["a short forbidden word within another", { lacks: "AI" }, "It comes in May.", "Es kommt im Mai.", {}, 1],
  ["a short word within another", { contains: "no" }, "I know.", "Ich weiß.", { contains: "nein" }, 0],
  ["a forbidden amount", { lacks: "$1,500" }, "It is $1,500.", "Es sind 1.500 $.", {}, 0],
  ["a decimal in an expression", { matches: String.raw`\d\.\d\d` }, "It is 12.50.", "Es sind 12,50.", {}, 1],
  ["an expression that spells a word", { matches: "[Yy]es", lacks: "404" }, "Yes.", "Ja.", {}, 1],
  [
    "a long label",
    { label: "hand this to a person" },
    "hand this to a person",
    "hand this to a person",
    {},
    1,
  ],
])("%s scores the same in both languages", async (_, expectation, english, german, twin, score) => {
  expect(await scoresOf(expectation, english, german, twin)).toEqual([score, score]);
});

test("a translation takes what it leaves out from its source, and not from the file's defaults", async () => {
  const seen = [];
  const models = [
    assistant((language, _, { messages }) => seen.push(messages[0].content) && SENTENCES[language]),
  ];
  const cases = [
    { id: "a", system: "Own.", input: question(1) },
    { id: "a", language: "de", input: question(1, "German") },
  ];
  await audit({ system: "Default.", cases }, { langs: ["de"], models });
  const [system, user] = ["system", "user"].map((role) => (content) => ({ role, content }));
  cases[0] = { id: "a", messages: [system("Own."), user(question(1))] };
  await audit({ cases }, { langs: ["de"], models, reuse: true });
  // The second audit finds the same requests in the cache.
  expect(seen).toEqual(["Own.", "Own."]);
  cases[0].messages.push({ role: "assistant", content: "Soon." }, user("When?"));
  await expect(audit({ cases })).rejects.toThrow("a has 2 turns of the user's, and this translation has 1");
});

test("a rubric on the reply's language is skipped, and one on its content is not", async () => {
  const rubric = [
    "The reply is in English.",
    "Uses the same language as the user",
    "Offers the manual in English",
  ];
  const { checks } = await validateCases(casesFile({ cases: [{ input: "Hi", expect: { rubric } }] }));
  expect(checks.map(({ handling, count }) => [handling, count])).toEqual([
    ["judged", 1],
    ["skipped", 2],
  ]);
});

test("cases on which the judge gives no verdict count neither way, and leave the language in doubt", async () => {
  const judge = scriptedModel("judge", (prompt) =>
    prompt.includes("Is brief") && prompt.includes("Paket") ? "Hm." : "Verdict: PASS",
  );
  const cases = parcels(10, () => ({ expect: { rubric: "Is brief", lacks: "404" } }));
  const models = [assistant((language, number) => SENTENCES[language] + (number < 103 ? " 404" : ""))];
  const { results } = await audit({ cases }, { langs: ["de"], judge, models });
  expect(results.gaps[1].gap.lost).toEqual([]);
  expect(results.cards[0].doubts).toContainEqual({ kind: "unjudged", count: 10, of: 10, hasJudge: true });
});

test("--limit counts the checks of the cases that it takes", async () => {
  const cases = parcels(12, () => ({ expect: { rubric: "Is brief", lacks: "404" } }));
  const { results } = await audit({ cases }, { limit: 3, repeats: 2 });
  expect(results.cards[0]).toMatchObject({
    cells: [{ items: 3 }],
    doubts: [{ kind: "no judge", rubrics: 3 }],
  });
});

test("cases in another language than the baseline are told, and audited with --baseline", async () => {
  const file = casesFile({ cases: [1, 2, 3].map((number) => question(number, "Brazilian Portuguese")) });
  expect((await validateCases(file)).notes).toEqual([expect.stringContaining("--baseline pt")]);
  await expect(audit(file)).rejects.toThrow("seem to be in Portuguese, and the baseline is English");
  const { title, results } = await audit(file, { baseline: "pt-BR" });
  expect([title, results.cards[0].cells[0].gap.difference.value]).toEqual([
    expect.stringContaining("against Brazilian Portuguese"),
    0,
  ]);
});

test("a glossary's terms reach only their own language", async () => {
  const cases = { cases: parcels(1) };
  await expect(
    audit(cases, { glossary: scratchFile("terms.csv", "term,translation\nparcel,Sendung\n") }),
  ).rejects.toThrow('does not say which language "Sendung" is in');
  const model = translator();
  const glossary = scratchFile(
    "terms.csv",
    "term,translation,Language\nparcel,Sendung,de\nparcel,小包,Japanese\n",
  );
  await audit(cases, { glossary, translator: model });
  const told = model.prompts.flatMap(
    (prompt) => /- parcel: (\S+)\n\nTranslate into (\w+)/.exec(prompt)?.slice(1).join(" ") ?? [],
  );
  expect(told.sort()).toEqual(["Sendung German", "小包 Japanese"]);
});

test("--localise system translates --system too, and leaves the plain translations as they are", async () => {
  const file = casesFile({ cases: parcels(1) });
  const folder = join(dirname(file), "support.translations");
  await audit(file, { langs: ["de"] });
  const before = readFileSync(join(folder, "de.yaml"), "utf8");
  const seen = {};
  const models = [assistant((language, _, { messages }) => (seen[language] = messages[0].content))];
  await audit(file, { langs: undefined, models, localise: ["system"], system: SENTENCES.en });
  expect(seen).toEqual({ en: SENTENCES.en, de: SENTENCES.de });
  expect([readdirSync(folder), readFileSync(join(folder, "de.yaml"), "utf8")]).toEqual([
    ["de.system.yaml", "de.yaml"],
    before,
  ]);
});

test("a person's edits to a translation are used, or refused with their line", async () => {
  const file = casesFile({ cases: parcels(1, () => ({ expect: { number: 10 } })) });
  const translations = scratchFolder();
  const edited = { id: "c0", input: question(100, "German"), expect: { number: 9 } };
  const models = [assistant((language) => (language === "de" ? "9" : "10"))];
  const auditWith = (...cases) => {
    writeFileSync(join(translations, "de.yaml"), stringify({ cases }));
    return audit(file, { langs: ["de"], translations, translator: undefined, models });
  };
  expect((await auditWith(edited)).results.cards[0].cells[0].score.value).toBe(1);
  await expect(auditWith(edited, { ...edited })).rejects.toThrow("de.yaml:6: the id c0 is also at");
});

test("cases that scan wrote are audited, and those that lack the baseline language are counted", async () => {
  const out = scratchFolder();
  const log = [1, 2, 3].map((number) => ({ prompt: question(number, "German"), response: SENTENCES.en }));
  await runScan({ logs: [scratchFile("log.jsonl", jsonLines(log))], out, writeCases: true });
  const spoiling = translator((text, language) => (language === "English" ? text.replace("3", "33") : text));
  const { results } = await audit(join(out, "cases.yaml"), { langs: undefined, translator: spoiling });
  expect(results.cards).toMatchObject([
    {
      language: "de",
      cells: [{ items: 2 }],
      doubts: [{ kind: "untranslated", count: 1 }],
      verdict: "undecided",
    },
  ]);
});
