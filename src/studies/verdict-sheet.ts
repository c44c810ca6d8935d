import { exchangeOf } from "../analysis/transcripts.js";
import { groupBy } from "../collections.js";
import { isRecord } from "../data/json.js";
import { addReviews } from "../data/review-log.js";
import type { SheetKind } from "../data/review-sheet.js";
import { readReviewSheet, requireNewSheet, requireStamps, writeReviewSheet } from "../data/review-sheet.js";
import { InputError } from "../errors.js";
import { languageCode, languageName, variantCode } from "../language/codes.js";
import { checkOptions } from "../options/check.js";
import type { Expected } from "../report/agreement.js";
import { expectedOf, reviewsPath, VERDICT_STAMP, verdictStamp } from "../report/agreement.js";
import type { Summary } from "../report/findings.js";
import { DEFAULT_SEED } from "../runs/options.js";
import type { ItemRecord } from "../runs/records.js";
import { conditionText } from "../runs/records.js";
import type { RunFolder } from "../runs/run-folder.js";
import { openRunFolder } from "../runs/run-folder.js";
import { sample } from "../stats/random.js";
import { JUDGE_CHECK_STAGE } from "./cases/judge.js";
import { CHECKER_CHECK_STAGE } from "./cases/meaning.js";
import type { TakeVerdictsOptions, VerdictSheetOptions } from "./options.js";
import { TAKE_VERDICTS_OPTIONS, VERDICT_SHEET_OPTIONS } from "./options.js";
import { rebuildReport } from "./rebuild-report.js";

const DEFAULT_LIMIT = 50;

/** It shows no grader's verdict, which a reviewer would tend to agree with. */
const VERDICT_SHEET: SheetKind<"id" | "language" | "conversation" | "expected" | "reply" | "comment"> = {
  widths: {
    id: 18,
    language: 9,
    conversation: 70,
    expected: 35,
    reply: 60,
    verdict: 9,
    comment: 30,
    stamp: 9,
  },
  required: ["reply", "verdict", "stamp"],
  verdicts: ["pass", "fail"],
  guide: [
    'Each row is a conversation and the reply that it got. Write pass under "verdict" if the reply is right, does what was asked and is in the language that it should be in. Otherwise write fail.',
    '"expected" is what the test looks for, where that is recorded. A reply that is right in other words passes.',
    "Give every row a verdict, and not only those that fail. An empty one is left out of the count.",
  ],
};

type Graded = ItemRecord & Expected & { isUnchecked?: boolean };

/** A tested reply that passed or failed. A helper's check, and a score such as chrF, are no verdict. */
function isVerdict({ stage, step, score, grades, response, probabilities, isUnchecked }: Graded): boolean {
  const scores = grades?.length ? grades.map((grade) => grade.score) : [score];
  return (
    score !== null &&
    response !== null &&
    scores.every((one) => one === 0 || one === 1) &&
    !step &&
    !probabilities &&
    !isUnchecked &&
    ![JUDGE_CHECK_STAGE, CHECKER_CHECK_STAGE].includes(stage)
  );
}

async function* verdictsOf(folder: RunFolder): AsyncGenerator<[stamp: string, record: Graded]> {
  for await (const record of folder.records<Graded>())
    if (isVerdict(record)) yield [verdictStamp(record), record];
}

/** Every verdict of a language is as likely as another, so the sample's agreement estimates the run's. */
async function sampledStamps(folder: RunFolder, options: VerdictSheetOptions): Promise<Set<string>> {
  const { langs, limit = DEFAULT_LIMIT, seed = DEFAULT_SEED } = options;
  const all = [];
  for await (const [stamp, record] of verdictsOf(folder)) {
    const { stage, suite, id, model, repeat, language } = record;
    all.push({ stamp, language, item: [stage, suite, id, model, repeat, conditionText(record)].join("\n") });
  }
  if (all.length === 0) throw new InputError(`${folder.path} holds no reply that passed or failed.`);
  const byLanguage = groupBy(all, ({ language }) => language);
  const chosen = (langs?.map(variantCode) ?? [...byLanguage.keys()]).flatMap((code) => {
    const verdicts = byLanguage.get(code) ?? byLanguage.get(languageCode(code));
    if (!verdicts) throw new InputError(`${folder.path} has no verdict in ${languageName(code)}.`);
    return sample(verdicts, ({ item }) => item, { limit, seed });
  });
  return new Set(chosen.map(({ stamp }) => stamp));
}

/** An answer, or a line for each of a case's checks. */
function describeExpected(expected: unknown = ""): string {
  const plain = (value: unknown): string =>
    [value]
      .flat(2)
      .map((one) => (typeof one === "object" ? JSON.stringify(one) : String(one)))
      .join(" | ");
  if (!isRecord(expected)) return plain(expected);
  return Object.entries(expected)
    .map(([check, value]) => `${check}: ${plain(value) || "none"}`)
    .join("\n");
}

function rowOf(stamp: string, record: Graded) {
  const { prompt, turns, response } = exchangeOf(record, {});
  return {
    id: record.id,
    language: record.language,
    conversation: turns?.map(({ role, content }) => `[${role}] ${content}`).join("\n\n") ?? prompt,
    expected: describeExpected(expectedOf(record)),
    reply: response ?? "",
    stamp,
  };
}

/**
 * Writes a seeded sample of a run's graded replies to a workbook. Returns how many there are. The command is
 * `langgap review verdicts`.
 */
export async function exportVerdictSheet(options: VerdictSheetOptions): Promise<number> {
  checkOptions(VERDICT_SHEET_OPTIONS, options);
  requireNewSheet(options.sheet);
  const folder = await openRunFolder(options.run);
  const stamps = await sampledStamps(folder, options);
  const rows = [];
  for await (const [stamp, record] of verdictsOf(folder))
    if (stamps.delete(stamp)) rows.push(rowOf(stamp, record));
  // Stamps are hashes, so a reviewer who stops half way has still seen a random sample.
  rows.sort((first, second) => (first.stamp < second.stamp ? -1 : 1));
  await writeReviewSheet(
    options.sheet,
    VERDICT_SHEET,
    rows.map((row) => [row]),
  );
  return rows.length;
}

/**
 * Keeps a reviewer's verdicts in the run folder, and writes its report anew with the graders' agreement. The
 * command is `langgap review agreement`.
 */
export async function importVerdictSheet(options: TakeVerdictsOptions): Promise<Summary> {
  checkOptions(TAKE_VERDICTS_OPTIONS, options);
  const { run, sheet, reviewer } = options;
  const folder = await openRunFolder(run);
  const rows = (await readReviewSheet(sheet, VERDICT_SHEET)).filter(({ verdict }) => verdict);
  if (rows.length === 0) throw new InputError(`${sheet} holds no verdict. Write pass or fail in each row.`);
  requireStamps(rows, VERDICT_STAMP);
  const stamps = new Set<string>();
  for await (const [stamp] of verdictsOf(folder)) stamps.add(stamp);
  if (!rows.some(({ stamp }) => stamps.has(stamp)))
    throw new InputError(
      `No row of ${sheet} is a reply of ${run}. Give the run that it came from, which may now be in its folder "previous".`,
    );
  await addReviews(
    reviewsPath(run),
    rows.map(({ stamp, id, verdict, comment }) => ({
      stamp,
      id,
      verdict,
      comment: comment || undefined,
      reviewer,
    })),
  );
  return rebuildReport(run);
}
