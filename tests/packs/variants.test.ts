import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collect } from "../../src/collections.js";
import { readTable } from "../../src/data/tables.js";
import {
  checkPacks,
  exportPackSheet,
  importPackSheet,
  runAudit,
  runFollow,
  runReason,
} from "../../src/index.js";
import { baseProfile } from "../../src/language/derived-pack.js";
import { PackRegistry, readPack } from "../../src/language/packs.js";
import { splitSentences } from "../../src/language/sentences.js";
import { say, wordingWith } from "../../src/language/slots.js";
import { langgap } from "../support/cli.js";
import { jsonLines, loadJson, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";

const models = [scriptedModel("mute", () => "?")];
const codesOf = async (languages, files) =>
  (await (await PackRegistry.open(files)).forLanguages(languages)).map(({ code }) => code);
const builtIn = (code) => readFileSync(`languages/${code}.yaml`, "utf8");

test.each([
  [2, "2 zdania"],
  [5, "5 zdań"],
  [22, "22 zdania"],
])("Polish counts %i sentences by its plural rules", (n, text) => {
  expect(say("pl", "{n} {n, plural, few {zdania} other {zdań}}", { n })).toBe(text);
});

test.each([
  "{n} {n, plural, few {a}}",
  "{n} {n, plural, some {a} other {b}}",
  "{n} {m, plural, other {a}}",
  "{n} {n, plural, other {a}",
])("%s is refused", (wording) => {
  expect(wordingWith("n").safeParse(wording).success).toBe(false);
});

describe("regions", () => {
  test.each([
    ["pt-BR pt_PT pt", "pt-BR pt-PT pt"],
    ["ja_JP ja", "ja"],
    ["en en-GB es-MX", "en es"],
    ["de-AT de-CH", "de-AT de-CH"],
    ["zh-HK zh-CN", "zh-Hant-HK zh"],
    ["zh-TW", "zh-Hant"],
  ])("%s are asked as %s", async (given, codes) => {
    expect((await codesOf(given.split(" "))).join(" ")).toBe(codes);
  });

  test("a variant overrides single phrases and formats, and inherits the rest", async () => {
    const registry = new PackRegistry();
    const spain = await registry.get("es");
    const america = await registry.get("es-419");
    const hongKong = await registry.get("zh-HK");
    expect([spain.numbers.decimal, america.numbers.decimal]).toEqual([",", "."]);
    expect(america.chains).toBeDefined();
    expect(Object.keys(hongKong.follow.own)).not.toContain("zhuyin");
    const [{ phrases, inherited }] = (await checkPacks({ targets: ["pt-BR"], out: scratchFolder() })).results
      .packs;
    expect(phrases - inherited).toBe(2);
  });

  test("they keep their names in records and results, as the baseline too", async () => {
    for (const study of [runAudit, runFollow, runReason]) {
      const out = scratchFolder();
      const { results } = await study({
        models,
        baseline: "pt-BR",
        langs: ["pt-PT", "de-AT", "de-CH"],
        limit: 3,
        out,
      });
      const languages = new Set(loadJsonLines(out, "items.jsonl").map(({ language }) => language));
      expect([...languages].filter((code) => code !== "en").sort()).toEqual([
        "de-AT",
        "de-CH",
        "pt-BR",
        "pt-PT",
      ]);
      expect(loadJson(out, "run.json").baseline).toBe("pt-BR");
      expect(JSON.stringify(results)).toContain('"language":"pt-PT"');
    }
  });

  test("a whole pack with a region's code stands for its language, as it did in 0.1", async () => {
    const file = scratchFile("mine.yaml", builtIn("pt").replace("code: pt", "code: pt-BR"));
    const registry = await PackRegistry.open([file]);
    expect([await registry.get("pt"), ...(await registry.forLanguages(["pt-BR"]))]).toMatchObject([
      { code: "pt", file },
      { code: "pt", file },
    ]);
    expect(await codesOf(["pt-PT"], [file])).toEqual(["pt"]);
    expect(await codesOf(["pt-BR", "pt-PT"], [file])).toEqual(["pt-BR", "pt-PT"]);
  });

  test("wording is not inherited across scripts or languages", async () => {
    for (const [code, parent] of [
      ["zh-HK", "zh"],
      ["gl-ES", "pt"],
      ["pt-PT", "pt-PT"],
    ]) {
      await expect(
        readPack(scratchFile("variant.yaml", `{ format: 1, version: 1, code: ${code}, parent: ${parent} }`)),
      ).rejects.toThrow(/parent: must be the language/);
    }
  });

  test("reason on a user's problems needs no pack", async () => {
    const suite = scratchFile(
      "problems.jsonl",
      jsonLines([
        { id: "1", language: "en", question: "What is 2 plus 40?", answer: "42" },
        { id: "1", language: "fi", question: "Paljonko on 2 plus 40?", answer: "42" },
      ]),
    );
    const out = scratchFolder();
    const { warnings } = await runReason({
      models: [scriptedModel("right", () => "\\boxed{42}")],
      suite,
      baseOnly: true,
      seeds: [1],
      out,
    });
    expect(loadJsonLines(out, "items.jsonl").map(({ language, score }) => `${language} ${score}`)).toEqual([
      "en 1",
      "fi 1",
    ]);
    expect(warnings.join()).toMatch(/Finnish has no wording in a pack/);
  });
});

describe("a reviewer's sheet", () => {
  /** The sheet as it comes back, saved as CSV. */
  async function filledIn(target, edits, verdict = "") {
    const sheet = join(scratchFolder(), "review.xlsx");
    await exportPackSheet({ target, sheet });
    const rows = (await collect(readTable(sheet, { required: ["phrase"] }))).map(({ values }) => ({
      ...values,
      verdict,
      ...edits[values.phrase],
    }));
    const columns = ["phrase", "english", "wording", "correction", "verdict", "stamp"];
    const lines = rows.map((row) =>
      columns.map((name) => `"${(row[name] ?? "").replaceAll('"', '""')}"`).join(),
    );
    return { blank: sheet, sheet: scratchFile("review.csv", [columns.join(), ...lines].join("\r\n")) };
  }

  test("an untouched one changes nothing, and names no reviewer", async () => {
    const file = join(scratchFolder(), "de.yaml");
    const { blank } = await filledIn("de", {});
    const { code, stdout } = await langgap([
      "pack",
      "correct",
      "de",
      blank,
      "--file",
      file,
      "--reviewer",
      "Team",
    ]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/with 0 corrections. With 260 phrases not reviewed/),
    ]);
    const { file: _, sha256, ...before } = await new PackRegistry().get("de");
    const after = await readPack(file);
    expect(after).toMatchObject(before);
  });

  test("corrections and typed-over wording come back, and a variant gains overrides", async () => {
    const target = scratchFile("pt-BR.yaml", `# Kept.\n${builtIn("pt-BR")}`);
    const edits = {
      "follow.topics.bees.1": { correction: "colmeia" },
      "chains.question": { wording: "Quantas bolinhas de gude há dentro da caixa {x}?" },
    };
    const { sheet } = await filledIn(target, edits, "OK");
    expect(await importPackSheet({ target, sheet, reviewer: "Team" })).toEqual({
      file: target,
      corrected: 2,
      unreviewed: 0,
      faults: [],
    });
    const pack = await readPack(target);
    const parent = await new PackRegistry().get("pt");
    expect(pack).toMatchObject({
      version: 2,
      reviewedBy: "Team",
      chains: { question: edits["chains.question"].wording },
    });
    expect(pack.follow.topics.bees).toEqual([parent.follow.topics.bees[0], "colmeia"]);
    expect(readFileSync(target, "utf8")).toMatch(/^# Kept/);
    expect((await importPackSheet({ target, sheet })).corrected).toBe(0);
  });

  test("it asks about ordinals, abbreviations and answers, even where the pack has none", async () => {
    const target = scratchFile("is.yaml", JSON.stringify(baseProfile("is", "")));
    const text = "Hún kom 2. Páskadag og hitti t.d. Jón. Gott.";
    expect(splitSentences(text, await readPack(target))).toHaveLength(4);
    const unanswered = await filledIn(target, { abbreviations: { verdict: "" } }, "ok");
    await importPackSheet({ target, sheet: unanswered.sheet, reviewer: "Team" });
    expect((await readPack(target)).reviewedBy).toBeNull();
    const unclear = await filledIn(target, { "numbers.ordinalStop": { correction: "stundum" } });
    await expect(importPackSheet({ target, sheet: unclear.sheet })).rejects.toThrow("is neither yes nor no");

    const edits = {
      "numbers.ordinalStop": { correction: "Yes" },
      abbreviations: { correction: "t.d., o.s.frv." },
      "answers.cues": { wording: "svar, svarið" },
    };
    const { sheet } = await filledIn(target, edits, "ok");
    expect(await importPackSheet({ target, sheet, reviewer: "Team" })).toMatchObject({
      corrected: 3,
      faults: [],
    });
    const pack = await readPack(target);
    expect(pack).toMatchObject({ reviewedBy: "Team", answers: { cues: ["svar", "svarið"] } });
    expect(splitSentences(text, pack)).toEqual(["Hún kom 2. Páskadag og hitti t.d. Jón.", "Gott."]);
    expect((await importPackSheet({ target, sheet })).corrected).toBe(0);
  });

  test("one of another pack, of older wording, or with a lost slot is refused whole", async () => {
    const target = scratchFile("de.yaml", builtIn("de"));
    const refused = async (from, edits) =>
      importPackSheet({ target, sheet: (await filledIn(from, edits)).sheet });
    await expect(refused("fr", {})).rejects.toThrow(/:2: the row is not from a sheet of the German pack/);
    await expect(refused("de", { "chains.question": { correction: "Wie viele sind es?" } })).rejects.toThrow(
      /chains.question lacks \{x\}/,
    );
    const older = scratchFile("de.yaml", builtIn("de").replace("opening: Kurz gesagt", "opening: Also"));
    await expect(refused(older, { "follow.opening": { verdict: "ok" } })).rejects.toThrow(
      /has changed since the sheet went out/,
    );
    expect(readFileSync(target, "utf8")).toBe(builtIn("de"));
  });
});
