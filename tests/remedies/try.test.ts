import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyFix } from "../../examples/apply-fixes.js";
import { estimate, mergeShards, rebuildReport, renderAs, runAudit } from "../../src/index.js";
import { CallError } from "../../src/models/call-error.js";
import { remedyStyle } from "../../src/remedies/cards.js";
import { LIMIT, plantedModel } from "../audit/planted.js";
import { assistant, audit, casesFile, languageOf, parcels, question, SENTENCES } from "../cases/support.js";
import { langgap } from "../support/cli.js";
import { loadJson, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { completion, scriptedModel, scriptedServer } from "../support/scripted.js";

const SYSTEM = "You are the assistant of a parcel service, and you answer briefly.";
const GERMAN_SYSTEM = "Du bist der Assistent eines Paketdienstes und antwortest kurz.";

function bilingual(count, more = () => ({})) {
  const german = parcels(count, (index) => ({
    language: "de",
    input: question(100 + index, "German"),
    ...more(index, "de"),
  }));
  return { system: SYSTEM, cases: [...parcels(count, (index) => more(index, "en")), ...german] };
}

const helper = () =>
  scriptedModel("helper", (prompt) => ({
    status: "answered",
    text: prompt.includes(SYSTEM) ? GERMAN_SYSTEM : `Parcel $& {text} ${prompt.length}?`,
    usage: { inputTokens: 1000, outputTokens: 0 },
  }));

/** Answers three German requests in four in English, unless `isMended` likes the request. */
function forgetful(isMended, breaksEnglish = () => false) {
  const model = scriptedModel("assistant", (_, { messages }) => {
    const { content } = messages.findLast((turn) => turn.role === "user" && /\d/.test(turn.content));
    const language = languageOf(content);
    const number = Number(/\d+/.exec(content)[0]);
    const sent = JSON.stringify(messages);
    const strays = language === "de" ? number % 4 > 0 && !isMended(sent, messages) : breaksEnglish(sent);
    const text = SENTENCES[strays === (language === "de") ? "en" : "de"];
    return { status: "answered", text, usage: { inputTokens: 100 * messages.length, outputTokens: 0 } };
  });
  return { ...model, price: { input: 10, output: 0 } };
}

async function tried(cases, model, names, more = {}) {
  const out = scratchFolder();
  const summary = await audit(cases, {
    langs: ["de"],
    models: [model],
    translator: helper(),
    try: names,
    out,
    ...more,
  });
  return { out, summary, ...summary.results.remedies, fixes: loadJson(out, "fixes.json") };
}

const rules = scratchFile("rules.txt", "\ufeffSpeak {language}.\r\nAlways.\r\n");
const ALL = [
  "pin-language",
  "english-instructions",
  "native-instructions",
  "plain-arguments",
  "translate-first",
  "example",
  rules,
];
const followUps = (index, language) =>
  index % 2
    ? { followUps: [question(100 + index, language === "de" ? "German" : "English").replace(/^/, "P.S. ")] }
    : {};

test.each([
  ["pin-language", (sent) => sent.includes("The user speaks German")],
  ["native-instructions", (sent) => sent.includes(GERMAN_SYSTEM)],
  ["plain-arguments", (sent) => sent.includes("YYYY-MM-DD")],
  ["translate-first", (sent) => sent.includes("In English: Parcel $& {text}")],
  ["example", (_, messages) => messages[1].content === question(100, "German")],
  ["rules.txt", (_, [{ content }]) => content === `${SYSTEM}\n\nSpeak German.\nAlways.`],
])(
  "a planted %s is found among the rest, and the example's code sends the same requests",
  async (name, isMended) => {
    const {
      out,
      summary,
      tried: all,
      untried,
      fixes,
    } = await tried(bilingual(32, followUps), forgetful(isMended), ALL);
    expect(
      all.filter(({ proven }) => proven).map(({ remedy, recommended }) => [remedy, recommended]),
    ).toEqual([[name, true]]);
    expect(untried.map(({ remedy }) => remedy)).toEqual(["english-instructions"]);
    const { mended, broken, score, confirmation } = all.find(({ proven }) => proven);
    expect([mended.length, broken, score.value, confirmation.gapAfter.value]).toEqual([24, [], 1, 0]);
    expect(confirmation.gain.value).toBe(-confirmation.gapBefore.value);
    expect(summary.results.cards[0].cells[0].score.value).toBe(0.25);

    expect(fixes).toMatchObject({ format: 1, languages: { de: [{ remedy: name, model: "assistant" }] } });
    const german = loadJsonLines(out, "items.jsonl").filter(({ language }) => language === "de");
    const remedied = german.filter(
      ({ stage, condition }) => stage === "tried-cases" && condition.remedy === name,
    );
    expect(remedied).toHaveLength(name === "example" ? 31 : 32);
    const complete = async (content) => (await helper().chat({ messages: [{ content }] })).text;
    for (const { id, messages } of remedied) {
      // The conversation so far holds the replies that were given under the remedy.
      const plain = german
        .find((one) => one.stage === "cases" && one.id === id)
        .messages.map((turn) => (turn.role === "assistant" ? { ...turn, content: SENTENCES.de } : turn));
      expect(await applyFix(fixes.languages.de[0], plain, complete)).toEqual(messages);
    }
  },
);

test("a placebo is not recommended, and auto tries only what fits the causes", async () => {
  const {
    summary,
    tried: all,
    fixes,
  } = await tried(
    bilingual(24),
    forgetful(() => false),
    ["auto"],
  );
  expect(all.map(({ remedy, proven }) => [remedy, proven])).toEqual([
    ["pin-language", false],
    ["example", false],
  ]);
  expect(fixes.languages).toEqual({ de: [] });
  expect(summary.answer).toContain("No remedy was shown to help, of pin-language and example.");
  expect((await tried(bilingual(8), assistant(), ["auto"])).tried).toEqual([]);
});

test("the report says what a remedy breaks in English, and holds its text", async () => {
  const speaks = (sent) => sent.includes("Always.");
  const { out, summary } = await tried(bilingual(32), forgetful(speaks, speaks), [rules]);
  expect(renderAs(summary, "markdown")).toContain("```text\nSpeak German.\nAlways.\n```");
  expect(readFileSync(join(out, "report.html"), "utf8")).toMatch(
    /In English it changes the score by -100\.0 .*keep it from those users/,
  );
  expect(await rebuildReport(out)).toEqual(summary);

  expect(summary.overview.outcome.decisions[0].advice).toBe(
    "Use rules.txt in this language only: it closed the gap.",
  );
  const [best] = summary.results.remedies.tried;
  const briefWith = (gapAfter) =>
    remedyStyle({ tried: [{ ...best, confirmation: { gapAfter } }] }).remedyInBrief(best);
  expect([briefWith({ value: -0.18 }), briefWith(null)]).toEqual([
    "Use rules.txt in this language only: a gap of about 18 points is left.",
    "Use rules.txt in this language only.",
  ]);
});

test("a trial is charged for all its turns, and for translating each message once", async () => {
  const {
    tried: [one],
  } = await tried(
    bilingual(4, followUps),
    forgetful(() => false),
    ["translate-first"],
  );
  // Two messages, and in half the cases then four.
  expect([one.plainSpent.tokens, one.plainSpent.dollars, one.spent.tokens]).toEqual([
    400,
    expect.closeTo(0.004, 9),
    400 + 1500,
  ]);
});

test("on the built-in probes each model gets its own remedy, and the cards' figures stay as they were", async () => {
  const models = [plantedModel("needy", ["needs English instructions"]), plantedModel("sound")];
  const options = { models, langs: ["ja"], limit: LIMIT, out: scratchFolder() };
  const plain = await runAudit(options);
  const { results } = await runAudit({ ...options, try: ["english-instructions", "pin-language"] });
  expect([results.gaps, results.profiles]).toEqual([plain.results.gaps, plain.results.profiles]);
  expect(results.cards.map(({ advice }) => advice[0])).toEqual([
    "use the remedy",
    plain.results.cards[1].advice[0],
  ]);
  const [fix, ...others] = loadJson(options.out, "fixes.json").languages.ja;
  expect([fix.model, fix.remedy, others]).toEqual(["needy", "english-instructions", []]);
  const { probes, confirmation } = results.remedies.tried.find(({ proven }) => proven);
  // About two thirds of both probes' items, however many instructions each holds.
  expect(confirmation.items / (2 * LIMIT)).toBeCloseTo(2 / 3, 0.7);
  expect(probes.map(({ probe, change }) => [probe, change.difference.value > 0])).toEqual([
    ["follow", true],
    ["reason", false],
  ]);
});

describe("the run's options", () => {
  const optionsFor = (names) => ({
    cases: casesFile(bilingual(24)),
    models: [forgetful((sent) => sent.includes("speaks German"))],
    try: names,
    out: scratchFolder(),
  });

  test("merged shards give the same fixes", async () => {
    const options = optionsFor(["pin-language", "plain-arguments"]);
    const shards = [scratchFolder(), scratchFolder()];
    const out = scratchFolder();
    for (const [index, folder] of shards.entries())
      await runAudit({ ...options, out: folder, shard: `${index + 1}/2` });
    expect(existsSync(join(shards[0], "fixes.json"))).toBe(false);
    await mergeShards({ shards, out });
    await runAudit(options);
    expect(loadJson(out, "fixes.json").languages.de).toHaveLength(1);
    expect(loadJson(out, "fixes.json")).toEqual(loadJson(options.out, "fixes.json"));
  });

  test("a dry run counts the remedies, and a budget that suffices changes nothing", async () => {
    const options = { ...optionsFor(["auto"]), maxTokens: 50 };
    const lines = await estimate(runAudit, { ...options, try: ["pin-language", "example"] });
    expect(lines.map(({ stage, calls }) => [stage, calls])).toEqual([
      ["cases", 48],
      ["tried-cases", 96],
    ]);
    const limited = await runAudit({ ...options, maxCost: 0.6 });
    expect(
      limited.results.remedies.tried.map(({ remedy, proven, score }) => [remedy, proven, score.value]),
    ).toEqual([
      ["pin-language", true, 1],
      ["example", false, 5 / 23],
    ]);
  });

  test.each([
    [{ try: ["pin-langauge"] }, /no remedy and no file\. Did you mean pin-language\?/],
    [{ try: [scratchFile("empty.txt", " \n")] }, /is empty/],
    [{ try: [rules, scratchFile("rules.txt", "Other.")] }, /two remedies named rules\.txt/],
    [{ try: ["auto"], shard: "1/2" }, /cannot be used with --shard/],
  ])("%j is refused before any call", async (more, message) => {
    const model = scriptedModel("m", () => expect.unreachable());
    await expect(runAudit({ ...optionsFor([]), models: [model], ...more })).rejects.toThrow(message);
  });
});

test("failed calls are not counted as cases, on the card or in the proof", async () => {
  const sound = forgetful((sent) => sent.includes("speaks German"));
  const chat = (request) =>
    /1[23]\d/.test(request.messages.at(-1).content)
      ? Promise.reject(new CallError("request", "Too long."))
      : sound.chat(request);
  const whole = await tried(bilingual(20), sound, ["pin-language"]);
  const broken = await tried(bilingual(32), { ...sound, identity: "broken", chat }, ["pin-language"]);
  expect(broken.summary.results.cards[0].cells[0].items).toBe(20);
  expect(broken.tried[0].confirmation).toEqual(whole.tried[0].confirmation);
});

test("a run that gives way to another takes its fixes and its inputs along", async () => {
  const folder = join(scratchFolder(), "my files");
  mkdirSync(folder);
  writeFileSync(join(folder, "tone.txt"), "Be kind.");
  const { baseUrl } = await scriptedServer(() => completion(SENTENCES.de));
  const out = scratchFolder();
  const command = [
    "audit",
    "--cases",
    casesFile(bilingual(3)),
    "--model",
    "vllm:m",
    "--base-url",
    baseUrl,
    "--out",
    out,
  ];
  await langgap([...command, "--try", `pin-language, ${join(folder, "tone.txt")}`]);
  await langgap(command);
  expect([out, join(out, "previous")].map((one) => existsSync(join(one, "fixes.json")))).toEqual([
    false,
    true,
  ]);
  expect((await langgap(["rerun", join(out, "previous"), "--out", scratchFolder()])).code).toBe(0);
});
