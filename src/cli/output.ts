import { printable } from "../report/printable.js";
import type { Printed, TerminalView } from "../report/terminal/summary.js";
import { widthOf, wrapped } from "../report/terminal/text.js";

export const EXIT = { gateFailed: 1, badInput: 2, incomplete: 3 } as const;

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** For standard error: a warning, or a word on what was done. */
export function tell(message: string): void {
  process.stderr.write(`${wrapped(message, widthOf(process.stderr)).join("\n")}\n`);
}

export async function printForTerminal(
  summary: Printed,
  view: Omit<TerminalView, "width"> = {},
): Promise<void> {
  const { renderTerminal } = await import("../report/terminal/summary.js");
  process.stdout.write(`${renderTerminal(summary, { ...view, width: widthOf(process.stdout) })}\n`);
}
