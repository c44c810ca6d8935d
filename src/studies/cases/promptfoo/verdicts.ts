import { z } from "zod";
import { itemAt } from "../../../collections.js";
import { isRecord, tryParseJson } from "../../../data/json.js";
import type { Output } from "../../../eval/probe.js";
import type { Mismatch } from "../../../eval/values.js";
import type { Reply } from "../../../models/model.js";
import { sum } from "../../../stats/descriptive.js";
import type { Expect, UserCase } from "../case.js";
import type { Code } from "../code/code.js";
import { codeName } from "../code/code.js";
import type { Outcome } from "../code/runner.js";
import type { CodeResult } from "../code/verdict.js";
import { codeError, verdictOf } from "../code/verdict.js";
import type { CaseGrade, TextContext } from "../text-grades.js";
import { graded } from "../text-grades.js";
import { CHECKS } from "./checks.js";
import { translationOf } from "./phrases.js";
import type { Assertion, PromptfooTest } from "./test-schema.js";
import { baseType, codeOfAssertion, codeOfTransform, isNegated, plainSteps } from "./test-schema.js";

/** One reply to one test. */
export interface Attempt {
  target: UserCase;
  source: UserCase;
  reply: Output["reply"];
  context: TextContext;
  run(code: Code, output: unknown, context: object): Promise<Outcome>;
}

export interface TestGrades {
  grades: CaseGrade[];
  codeResults: CodeResult[];
  /** What the test's transforms made of the reply, if it has any. */
  transformed?: string;
}

interface Verdict {
  failure?: Mismatch;
  score: number;
  ifPassed?: string;
}

/** A transform threw or gave nothing, which fails its test whatever the threshold. */
class TransformFailure extends Error {
  constructor(readonly failure: Mismatch) {
    super(failure.reason);
  }
}

/** The reply as promptfoo's OpenAI provider hands it on. */
function outputOf({ text, toolCalls = [] }: Reply, { form }: PromptfooTest): unknown {
  const calls = toolCalls.map(({ id, name, arguments: given }) => ({
    id,
    type: "function",
    function: { name, arguments: given },
  }));
  const [first] = calls;
  if (!first) return (form === "json" ? tryParseJson(text) : undefined) ?? text;
  if (!text) return form === "function" ? first.function : calls;
  const made = form === "function" ? { function_call: first.function } : { tool_calls: calls };
  return { role: "assistant", content: text, ...made };
}

function textOf(output: unknown): string {
  return typeof output === "string" ? output : JSON.stringify(output);
}

/** What promptfoo asks of an object that code returns. */
const resultSchema = z.object({
  pass: z.boolean(),
  score: z.number(),
  reason: z.string(),
  namedScores: z.record(z.string(), z.coerce.number()).nullish(),
  componentResults: z.array(z.object({ pass: z.boolean() })).nullish(),
});

/** Python's code may also give its verdict as text, and `pass` is a keyword there. */
function pythonValue(value: unknown): unknown {
  if (isRecord(value)) return { pass: value.pass_, ...value };
  if (typeof value !== "string") return value;
  if (value.startsWith("{")) return pythonValue(tryParseJson(value)) ?? value;
  const number = Number.parseFloat(value);
  return /^(?:true|false)$/i.test(value) ? /^t/i.test(value) : Number.isNaN(number) ? value : number;
}

/** A translation's own value, such as a local price, is checked in place of these. */
function isReplaced(assertion: Assertion, { json, schema, tool }: Expect): boolean {
  const { type, value } = assertion;
  if (type === "equals") return json !== undefined && typeof value === "object";
  return Boolean(/^(?:is|contains)-json$/.test(type) ? schema && value : type === "tool-call-f1" && tool);
}

/** Grades a reply as promptfoo does. */
class Grading {
  readonly codeResults: CodeResult[] = [];
  /** The reply, or what the test's transforms have made of it so far. */
  output: unknown;

  constructor(
    private readonly test: PromptfooTest,
    private readonly attempt: Attempt,
  ) {
    this.output = outputOf(attempt.reply, test);
  }

  async transformed(output: unknown, transform: string | undefined): Promise<unknown> {
    if (transform === undefined) return output;
    const code = codeOfTransform(transform);
    const steps = plainSteps(transform);
    if (steps?.length === 0) return output;
    if (steps && typeof output === "string") return steps.reduce((text, step) => text[step](), output);
    if (steps) throw new TransformFailure(codeError(code, "needs a text, and the reply is none"));
    const { value, error } = await this.#run(code, output);
    const passed = value !== undefined && value !== null;
    this.codeResults.push({ name: codeName(code), passed });
    if (passed) return value;
    throw new TransformFailure(codeError(code, error === undefined ? "gave nothing" : `failed: ${error}`));
  }

  async verdicts(assertions: readonly Assertion[], output: unknown): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    for (const one of assertions) verdicts.push(await this.#verdict(one, output));
    return verdicts;
  }

  /** All must pass, unless there is a threshold, which their weighted mean score must then reach. */
  async together({ assert = [], threshold }: Omit<Assertion, "type">, output: unknown): Promise<Verdict> {
    const verdicts = await this.verdicts(assert, output);
    const weights = assert.map(({ weight = 1 }) => weight);
    const total = sum(verdicts.map((verdict, index) => verdict.score * (weights[index] ?? 1)));
    const score = sum(weights) > 0 ? total / sum(weights) : 0;
    const failure = verdicts.find((verdict) => verdict.failure)?.failure;
    if (threshold === undefined) return { score, failure };
    const scored = `scores ${score.toFixed(2)}, and ${threshold} is needed`;
    if (score >= threshold) return { score, ifPassed: scored };
    const reason = failure ? `${scored}: ${failure.reason}` : scored;
    return { score, failure: { cause: failure?.cause ?? "wrong answer", reason } };
  }

  async #verdict(assertion: Assertion, given: unknown): Promise<Verdict> {
    if (assertion.assert) return this.together(assertion, given);
    const { target, source, context } = this.attempt;
    if (isReplaced(assertion, target.expect)) return { score: 1, ifPassed: "the translation has its own" };
    const output = await this.transformed(given, assertion.transform);
    const code = codeOfAssertion(assertion);
    if (code) return this.#codeVerdict(assertion, code, output);
    const { mismatch, found, score } = CHECKS[baseType(assertion) as keyof typeof CHECKS](assertion, {
      output,
      text: textOf(output),
      tools: target.tools ?? [],
      context,
      translate:
        target.language === source.language
          ? undefined
          : (phrase) => translationOf(phrase, assertion, target.expect, source.expect),
    });
    const failure = isNegated(assertion) ? (mismatch ? undefined : found) : mismatch;
    return { failure, score: score ?? Number(!failure), ifPassed: mismatch ? undefined : found.reason };
  }

  async #codeVerdict(assertion: Assertion, code: Code, output: unknown): Promise<Verdict> {
    const { threshold, config, template } = assertion;
    const outcome = await this.#run(code, output, config);
    const isPython = code.language === "python";
    const value = isPython ? pythonValue(outcome.value) : outcome.value;
    const [flaw] = (isRecord(value) && resultSchema.safeParse(value).error?.issues) || [];
    const verdict = flaw
      ? codeError(code, `gave an object without the valid ${flaw.path.join(".")} that promptfoo needs`)
      : verdictOf(code, { ...outcome, value }, threshold);
    const name = codeName({ ...code, source: template ?? code.source });
    if ("cause" in verdict) {
      this.codeResults.push({ name, passed: false });
      return { failure: verdict, score: 0 };
    }
    // Only in Python is an object's score held to the threshold.
    const isTooLow = isPython && isRecord(value) && verdict.score < (threshold ?? Number.NEGATIVE_INFINITY);
    const passed = (verdict.pass && !isTooLow) !== isNegated(assertion);
    this.codeResults.push({ name, passed });
    return {
      failure: passed ? undefined : { cause: "code", reason: verdict.reason },
      score: typeof value === "boolean" ? Number(passed) : verdict.score,
      ifPassed: verdict.reason,
    };
  }

  #run(code: Code, output: unknown, config?: unknown): Promise<Outcome> {
    const { test = {} } = this.test;
    const providerResponse = { output: this.output };
    return this.attempt.run(code, output, { vars: test.vars ?? {}, test, config, providerResponse });
  }
}

export async function testGrades(test: PromptfooTest, attempt: Attempt): Promise<TestGrades> {
  const grading = new Grading(test, attempt);
  const { codeResults } = grading;
  const gradeOf = (name: string, { failure, ifPassed }: Verdict): CaseGrade =>
    graded(name, failure, ifPassed);
  try {
    for (const transform of test.transforms ?? [])
      grading.output = await grading.transformed(grading.output, transform);
    const { output } = grading;
    const transformed = test.transforms && textOf(output);
    if (test.threshold !== undefined && test.assert.length > 0)
      return {
        grades: [gradeOf("threshold", await grading.together(test, output))],
        codeResults,
        transformed,
      };
    const verdicts = await grading.verdicts(test.assert, output);
    const grades = test.assert.map(({ type }, index) => gradeOf(type, itemAt(verdicts, index)));
    return { grades, codeResults, transformed };
  } catch (error) {
    if (!(error instanceof TransformFailure)) throw error;
    return { grades: [graded("transform", error.failure)], codeResults };
  }
}
