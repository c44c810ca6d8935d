import { InputError } from "../../errors.js";
import { checkOptions } from "../../options/check.js";
import { flagName } from "../../options/table.js";
import type { Summary } from "../../report/findings.js";
import type { CasesResults } from "../cases/index.js";
import type { CasesOptions } from "../cases/options.js";
import type { AuditResults } from "./conclude.js";
import { AUDIT_OPTIONS, type AuditOptions, SUITE_OPTIONS } from "./options.js";

const FOR_CASES = [
  "translations",
  "glossary",
  "localise",
  "roundTrip",
  "phrasings",
  "minPass",
  "mustPass",
] as const;

/** An audit asks either a team's cases or the built-in probes, and each has options of its own. */
function refuseStrayOptions(options: AuditOptions & Partial<CasesOptions>): void {
  const hasCases = options.cases !== undefined;
  const others = hasCases ? (Object.keys(SUITE_OPTIONS) as (keyof typeof SUITE_OPTIONS)[]) : FOR_CASES;
  const stray = others.find((name) => options[name]);
  if (!stray) return;
  const cause = hasCases ? "is for the built-in suites, and not for --cases" : "needs --cases";
  throw new InputError(`--${flagName(stray, AUDIT_OPTIONS[stray])} ${cause}.`);
}

/**
 * Measures how much worse models are in each language, why, and what helps. With `cases` it tests your own
 * cases, and otherwise the built-in probes. The command is `langgap audit`.
 */
export async function runAudit(options: CasesOptions): Promise<Summary<CasesResults>>;
export async function runAudit(options: AuditOptions): Promise<Summary<AuditResults>>;
export async function runAudit(options: AuditOptions & Partial<CasesOptions>): Promise<Summary> {
  checkOptions(AUDIT_OPTIONS, options);
  refuseStrayOptions(options);
  const { cases } = options;
  // Each kind of audit has some hundred modules that the other does not need.
  if (cases === undefined) return (await import("./audit-suites.js")).auditSuites(options);
  return (await import("../cases/index.js")).runCases({ ...options, cases });
}
