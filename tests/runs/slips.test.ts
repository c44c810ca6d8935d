import { expect, test } from "vitest";
import { langgap } from "../support/cli.js";
import { scratchFile, scratchFolder } from "../support/files.js";
import { completion, scriptedServer } from "../support/scripted.js";

async function run(command: string[], ...flags: string[]) {
  const { baseUrl, received } = await scriptedServer(() => completion("Ja."));
  const common = ["--model", "openai:m", "--base-url", baseUrl, "--limit", "1", "--out", scratchFolder()];
  const outcome = await langgap([...command, ...common, ...flags]);
  return { ...outcome, firstMessages: received.map(({ body }) => body.messages[0]) };
}

const follow = (...flags) => run(["follow", "run", "--langs", "de"], ...flags);

test.each([[["audit"]], [["follow", "run"]], [["reason", "run"]]])(
  "%j says what a pack lacks, and what to do",
  async (command) => {
    const { code, stderr, firstMessages } = await run(command, "--langs", "el");
    expect([code, firstMessages]).toEqual([2, []]);
    expect(stderr).toMatch(
      /The Greek pack has no "(follow|reason)" section, which holds.*pack draft el.*--pack packs\/el\/el\.yaml/,
    );
  },
);

test("--system-file sends the file's text, however it was saved", async () => {
  const { firstMessages } = await follow(
    "--system-file",
    scratchFile("system.txt", "\uFEFFSei kurz.\r\nSei höflich.\rDanke.\r\n"),
  );
  expect(firstMessages[0]).toEqual({ role: "system", content: "Sei kurz.\nSei höflich.\nDanke." });
});

test("--system warns when its text names a file, and only then", async () => {
  const file = scratchFile("system.txt", "Sei kurz.");
  const [named, worded] = await Promise.all([
    follow("--system", file),
    follow("--system", "Sei kurz. ".repeat(900)),
  ]);
  expect([named.firstMessages[0].content, named.stderr]).toEqual([
    file,
    expect.stringContaining("use --system-file"),
  ]);
  expect([worded.code, worded.stderr]).toEqual([0, expect.not.stringContaining("--system-file")]);
});

test("a system message on the command line outweighs the config's, and two at once are refused", async () => {
  const file = scratchFile("system.txt", "From the file.");
  const [overruled, both, empty] = await Promise.all([
    follow("--config", scratchFile("run.yaml", `system-file: ${file}`), "--system", "Typed."),
    follow("--system-file", file, "--system", "Typed."),
    follow("--system-file", scratchFile("empty.txt", "\n")),
  ]);
  expect(overruled.firstMessages[0].content).toBe("Typed.");
  expect(both).toMatchObject({ code: 2, stderr: expect.stringContaining("Use one of them") });
  expect(empty).toMatchObject({ code: 2, stderr: expect.stringContaining("is empty") });
});

test("repeats at temperature 0 get a warning, in a dry run too", async () => {
  const outcomes = await Promise.all(
    [[], ["--dry-run"], ["--temperature", "0.7"]].map((flags) => follow("--repeats", "3", ...flags)),
  );
  expect(outcomes.map(({ stderr }) => stderr.includes("every repeat is the same request"))).toEqual([
    true,
    true,
    false,
  ]);
});

test("variables that the YAML library takes for its own debugging print nothing", async () => {
  const cases = scratchFile("cases.yaml", "cases:\n  - input: Where is my parcel?\n");
  const validate = (env) => langgap(["data", "validate", cases], env);
  const [plain, logging] = [await validate({}), await validate({ LOG_STREAM: "stdout", LOG_TOKENS: "1" })];
  expect(plain.stdout).toContain("1 case");
  expect(logging).toEqual(plain);
});
