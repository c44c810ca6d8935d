import { cellText } from "../../../data/cells.js";
import { isRecord } from "../../../data/json.js";
import { InputError } from "../../../errors.js";
import { assertionInCell } from "./cells.js";
import type { Vars } from "./nunjucks.js";

export type Values = Record<string, unknown>;
export type Test = Values & { place: string };

/** A list of lists multiplies quickly. */
const MOST_COMBINATIONS = 10_000;
const MOST_CASES = 100_000;
const OWN_COLUMN =
  /^__(?:expected|config:|metadata|(?:prefix|suffix|description|providerOutput|metric|threshold)$)/;

export function checkCaseCount(count: number, config: string): void {
  if (count > MOST_CASES)
    throw new InputError(
      `${config}: its prompts, scenarios and lists make over ${MOST_CASES.toLocaleString("en")} cases.`,
    );
}

export function recordOf(value: unknown): Values {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

/** In a CSV file every column is a var, except promptfoo's own. */
export function testOfRow(cells: Values): Values {
  const row = Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name.trim(), cell]));
  const named = (prefix: string): [string, string][] =>
    Object.entries(row).flatMap(([name, cell]) =>
      name.startsWith(prefix) && cell ? [[name.slice(prefix.length), cellText(cell)]] : [],
    );
  const lists = (name: string, cell: string): unknown =>
    name.endsWith("[]") ? cell.split(/(?<!\\),/).map((one) => one.replaceAll("\\,", ",").trim()) : cell;
  return {
    vars: Object.fromEntries(Object.entries(row).filter(([name]) => !OWN_COLUMN.test(name))),
    assert: named("__expected")
      .filter(([, cell]) => cell.trim())
      .map(([, cell], index) => {
        const assertion = assertionInCell(cell);
        const ofFirst = index === 0 && row["__config:__expected:threshold"];
        const threshold = row[`__config:__expected${index + 1}:threshold`] || ofFirst || assertion.threshold;
        return { ...assertion, threshold };
      }),
    metadata: Object.fromEntries(
      named("__metadata:").map(([name, cell]) => [name.replace("[]", ""), lists(name, cell)]),
    ),
    options: Object.fromEntries(named("__").filter(([name]) => name === "prefix" || name === "suffix")),
    description: row.__description || undefined,
    threshold: row.__threshold || undefined,
    providerOutput: row.__providerOutput || undefined,
  };
}

/** The earlier test's assertions come first, and the later one's vars and options win. */
export function merged(earlier: Values, later: Test): Test {
  const both = (name: string): Values => ({ ...recordOf(earlier[name]), ...recordOf(later[name]) });
  return {
    ...earlier,
    ...later,
    description: later.description,
    threshold: later.threshold ?? earlier.threshold,
    vars: both("vars"),
    options: both("options"),
    metadata: both("metadata"),
    assert: [...listOf(earlier.assert), ...listOf(later.assert)],
  };
}

/** A test may decline the default assertions. An empty prefix or suffix does not replace the default one. */
export function withDefaults(defaults: Values, test: Test): Test {
  const { disableDefaultAsserts } = recordOf(test.options);
  const options = Object.entries(recordOf(test.options)).filter(
    ([name, value]) => value || (name !== "prefix" && name !== "suffix"),
  );
  return merged(disableDefaultAsserts ? { ...defaults, assert: [] } : defaults, {
    ...test,
    options: Object.fromEntries(options),
  });
}

/** A var that is a list of texts makes a case of each. */
export function expanded(test: Test): Test[] {
  if (recordOf(test.options).disableVarExpansion) return [test];
  const combinations = Object.entries(recordOf(test.vars)).reduce<Vars[]>(
    (earlier, [name, value]) => {
      const values = Array.isArray(value) && typeof value[0] === "string" ? value : [value];
      if (earlier.length * values.length > MOST_COMBINATIONS)
        throw new InputError(`${test.place}: its lists make over ${MOST_COMBINATIONS} cases.`);
      return earlier.flatMap((vars) => values.map((one) => ({ ...vars, [name]: one })));
    },
    [{}],
  );
  return combinations.map((vars) => ({ ...test, vars }));
}
