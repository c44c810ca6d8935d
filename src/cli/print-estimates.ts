import { columnTable } from "../report/column-table.js";
import type { CostEstimate } from "../runs/dry-run.js";
import { sum } from "../stats/descriptive.js";
import { print, printForTerminal } from "./output.js";
import { stepWords } from "./step-names.js";

function totalOf(estimates: readonly CostEstimate[]): Omit<CostEstimate, "stage" | "model"> {
  const total = (field: Exclude<keyof CostEstimate, "stage" | "model">): number =>
    sum(estimates.map((estimate) => estimate[field] ?? 0));
  const priced = estimates.every(({ cost }) => cost !== null);
  return {
    calls: total("calls"),
    cached: total("cached"),
    inputTokens: total("inputTokens"),
    outputTokens: total("outputTokens"),
    cost: priced ? total("cost") : null,
    mostCost: priced ? total("mostCost") : null,
  };
}

/** What `--dry-run` prints. */
export async function printEstimates(estimates: readonly CostEstimate[], json = false): Promise<void> {
  const total = totalOf(estimates);
  if (json) return print(JSON.stringify({ dryRun: true, ...total, estimates }, null, 2));
  const lines = estimates.length === 1 ? estimates : [...estimates, { stage: "Total", model: "", ...total }];
  const table = columnTable({ title: "Calls to make", headline: true }, lines, [
    { name: "Step", cell: ({ stage }) => stepWords(stage) ?? stage },
    { name: "Model", cell: ({ model }) => model },
    { name: "Calls", unit: "integer", cell: ({ calls }) => calls },
    { name: "Cached", unit: "integer", cell: ({ cached }) => cached },
    { name: "Tokens in", unit: "integer", cell: ({ inputTokens }) => inputTokens },
    { name: "Tokens out", unit: "integer", cell: ({ outputTokens }) => outputTokens },
    { name: "Cost", unit: "dollars", cell: ({ cost }) => cost ?? "unknown" },
    { name: "At most", unit: "dollars", cell: ({ mostCost }) => mostCost ?? "unknown" },
  ]);
  const notes = [
    "Calls, tokens and costs leave out what is cached. Tokens are estimated: a reply is taken to be as long as the cached ones, or else as its prompt.",
    '"At most" has every reply run to --max-tokens. A small run with --limit improves the estimate, and its replies are used again.',
    ...(total.cost === null ? ["For a cost, give --price INPUT,OUTPUT in dollars per million tokens."] : []),
  ];
  const title = "Dry run: no call was made, and nothing was written.";
  await printForTerminal({ title, answer: [], findings: [table], provenance: [] }, { closing: notes });
}
