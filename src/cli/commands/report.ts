import type { Command } from "commander";
import { counted } from "../../language/english.js";
import { argument, path, repeatable } from "../../options/table.js";
import { printable } from "../../report/printable.js";
import { addSummaryCommand } from "../command.js";

export function register(program: Command): void {
  addSummaryCommand(program, {
    name: "report",
    description: "rebuild a run's summary and report from its records, or join several runs in one table",
    options: {
      folders: argument(repeatable(path("dir", "a run folder to rebuild, or several to join"))),
      figures: path("dir", "also write each figure to this folder, as an SVG file"),
    },
    examples: [
      "report runs/follow --figures figures",
      "report runs/qwen runs/llama --format latex > tables.tex",
      'report runs/quiz --format csv --table "by subject" > subjects.csv',
    ],
    async run({ folders, figures }) {
      const [folder = "", other] = folders;
      const summary = other
        ? await (await import("../../studies/join-runs.js")).joinRuns(folders)
        : await (await import("../../studies/rebuild-report.js")).rebuildReport(folder);
      if (figures !== undefined) {
        const { length } = await (await import("../../report/figures.js")).writeFigures(summary, figures);
        process.stderr.write(
          length > 0
            ? `Wrote ${counted(length, "figure")} to ${printable(figures)}.\n`
            : "This run has no figures.\n",
        );
      }
      return { summary, folder: other ? undefined : folder };
    },
  });
}
