import { resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../errors.js";
import { listed } from "../../language/english.js";
import type { OptionsOf } from "../../options/table.js";
import { argument, path, required, text, toggle } from "../../options/table.js";
import { addCommand } from "../command.js";

/** Those that write nothing outside their run folder, and so are safe to run from someone else's. */
const REPEATABLE = [
  "audit",
  "follow run",
  "follow score",
  "reason run",
  "reason detect",
  "reason score",
  "reason translation",
  "quiz",
  "instruct run",
  "translate run",
];

const RERUN_OPTIONS = {
  folder: argument(path("dir", "a run folder")),
  rules: text("rules", "the rules to grade by, corrected or published (default: the run's own)"),
  out: required(path("dir", "the new run folder")),
  json: toggle("print the summary as JSON"),
};

async function rerun(program: Command, options: OptionsOf<typeof RERUN_OPTIONS>): Promise<undefined> {
  const { folder, rules, json } = options;
  const { confinedCommand } = await import("../../runs/shared-folder.js");
  const { requireApart } = await import("../../runs/save-run.js");
  const source = resolve(folder);
  const out = resolve(options.out);
  const words = await confinedCommand(folder);
  requireApart(options.out, [folder]);
  if (!REPEATABLE.some((names) => names.split(" ").every((name, index) => words[index] === name))) {
    throw new InputError(
      words.length > 0
        ? `${folder} was made by "langgap ${words[0]}". These can be run again: ${listed(REPEATABLE)}.`
        : `${folder} records no command. If a program made it, give that the option replay: ${JSON.stringify(folder)}.`,
    );
  }
  // The command names its inputs from inside the folder.
  process.chdir(source);
  const added = [
    ...(words[1] === "score" ? [] : ["--replay", source]),
    ...(rules ? ["--rules", rules] : []),
    ...(json ? ["--json"] : []),
  ];
  // A flag's last value counts. Neurons need the model itself.
  await program.parseAsync([...words.filter((word) => word !== "--neurons"), "--out", out, ...added], {
    from: "user",
  });
}

export function register(program: Command): void {
  addCommand(program, {
    name: "rerun",
    description: "run and grade a shared run folder again from its own replies, with no model and no key",
    options: RERUN_OPTIONS,
    defaults: { out: "runs/rerun" },
    examples: ["rerun their-run", "rerun their-run --rules published"],
    run: (options) => rerun(program, options),
  });
}
