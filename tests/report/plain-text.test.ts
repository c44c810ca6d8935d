import { appendFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runGap, writeFigures } from "../../src/index.js";
import { printable } from "../../src/report/printable.js";
import { langgap } from "../support/cli.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";

function scores(model, lostInGerman = 0) {
  const rows = ["en", "de"].flatMap((language) =>
    [0, 1, 2].map((id) => ({
      id,
      language,
      model,
      topic: model,
      score: language === "de" && id < lostInGerman ? 0 : id % 2,
    })),
  );
  return scratchFile("scores.jsonl", jsonLines(rows));
}

test.each([[[]], [["--format", "markdown"]], [["--format", "csv"]], [["--json"]]])(
  "a name cannot give a command to a CI job, with the flags %j",
  async (flags) => {
    const path = scores("::stop-commands::a\n  ::error::b\r::warning::c ##[error]d");
    const { stdout, stderr, code } = await langgap([
      "gap",
      path,
      "--by",
      "topic",
      "--out",
      scratchFolder(),
      ...flags,
    ]);
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(/^\s*::|##\[/m);
  },
);

test("JSON means the same once it is printable, and ordinary colons stay", () => {
  const value = { name: "##[error] std::vector \uffff 😀" };
  expect(JSON.parse(printable(JSON.stringify(value)))).toEqual(value);
  expect(printable("std::vector 😀")).toBe("std::vector 😀");
});

test.each(["\ufffe", "\uffff", "\ud800"])(
  "a figure holds no %j, and is not replaced once it is edited",
  async (character) => {
    const summary = await runGap({ scores: [scores(`a${character}`), scores("b", 2)], out: scratchFolder() });
    const folder = scratchFolder();
    const [path] = await writeFigures(summary, folder);
    const svg = readFileSync(path, "utf8");
    expect(svg).toContain(`a\\u${character.charCodeAt(0).toString(16)}`);
    expect(svg).not.toMatch(/[\ufffd-\uffff]/);
    appendFileSync(path, "<!-- Touched up. -->");
    await expect(writeFigures(summary, folder)).rejects.toThrow("is not as langgap wrote it");
  },
);
