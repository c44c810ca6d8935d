import { join } from "node:path";
import { groupBy, partition, unique } from "../collections.js";
import { latestReviews, readReviews } from "../data/review-log.js";
import { hashText } from "../data/text-files.js";
import { languageName } from "../language/codes.js";
import { counted, listed } from "../language/english.js";
import { canonicalJson } from "../runs/call.js";
import type { ItemRecord } from "../runs/records.js";
import type { RunFolder } from "../runs/run-folder.js";
import { estimateScore } from "../stats/estimates.js";
import type { Agreement, Summary, Table } from "./findings.js";
import { formatNumber } from "./format.js";

export const VERDICT_STAMP = /^[\w-]+:[\da-f]{16}$/;

/** Graders that are proven to agree less often than this can make or hide a gap of ten points. */
const LEAST_AGREEMENT = 0.9;

/** The fields in which studies record what a reply was held to. */
export interface Expected {
  expected?: unknown;
  gold?: unknown;
  key?: unknown;
  answers?: unknown;
}

/** The file is the user's, so a later run into the same folder leaves it in place. */
export function reviewsPath(folder: string): string {
  return join(folder, "reviews.jsonl");
}

export function expectedOf({ expected, gold, key, answers }: Expected): unknown {
  return expected ?? gold ?? key ?? answers;
}

/** Leaves out the score, so that a review outlasts a change of graders, but not one of the request or the reply. */
export function verdictStamp(record: ItemRecord & Expected): string {
  const { stage, probe, suite, id, language, model, condition, repeat, prompt, messages, response } = record;
  // A provider gives a call a new id each time.
  const calls = record.toolCalls?.map((call) => [call.name, call.arguments]);
  const turns = messages?.map(({ role, content }) => [role, content]);
  const shown = [prompt, turns, response, calls, expectedOf(record)];
  const hash = hashText(canonicalJson([stage, probe, suite, id, model, condition, repeat, ...shown]));
  return `${language}:${hash.slice(0, 16)}`;
}

/** How often a run's graders agree with its reviewers in each language. Undefined when nobody has reviewed it. */
async function readAgreement(
  folder: RunFolder<unknown>,
): Promise<{ languages: Agreement[]; lapsed: number } | undefined> {
  const reviews = latestReviews(await readReviews(reviewsPath(folder.path)));
  if (reviews.size === 0) return undefined;
  const pairs = [];
  for await (const record of folder.records<Expected>()) {
    const review = record.score === null ? undefined : reviews.get(verdictStamp(record));
    if (!review) continue;
    const { language, score } = record;
    const cluster = `${record.suite} ${record.cluster}`;
    pairs.push({ ...review, language, cluster, passed: score === 1, isRight: review.verdict === "pass" });
  }
  const languages = [...groupBy(pairs, ({ language }) => language)].map(([language, some]) => ({
    language,
    reviewed: some.length,
    agreement: estimateScore(
      some.map(({ passed, isRight, cluster }) => ({ value: Number(passed === isRight), cluster })),
    ) as Agreement["agreement"],
    wronglyPassed: some.filter(({ passed, isRight }) => passed && !isRight).length,
    wronglyFailed: some.filter(({ passed, isRight }) => !passed && isRight).length,
    reviewers: unique(some.flatMap(({ reviewer }) => reviewer ?? [])),
  }));
  return { languages, lapsed: reviews.size - unique(pairs.map(({ stamp }) => stamp)).length };
}

const AGREEMENT_TITLE = "The graders against a reviewer";

function agreementTable(languages: readonly Agreement[], lapsed: number): Table {
  const reviewers = unique(languages.flatMap((row) => row.reviewers));
  const notes = [
    `A sample of the replies was reviewed${reviewers.length > 0 ? ` by ${listed(reviewers)}` : ""}, without sight of the graders' verdicts.`,
    "The scores remain the graders'.",
    lapsed > 0 && `${counted(lapsed, "review is", "reviews are")} of a reply that this run does not have.`,
  ];
  return {
    type: "table",
    title: AGREEMENT_TITLE,
    note: notes.filter(Boolean).join(" "),
    headline: true,
    columns: [
      { name: "Language" },
      { name: "Reviewed", unit: "integer" },
      { name: "Agreement", unit: "percent" },
      { name: "Wrongly passed", unit: "integer" },
      { name: "Wrongly failed", unit: "integer" },
    ],
    rows: languages.map(({ language, reviewed, agreement, wronglyPassed, wronglyFailed }) => [
      languageName(language),
      reviewed,
      agreement,
      wronglyPassed,
      wronglyFailed,
    ]),
  };
}

function agreementWarnings(languages: readonly Agreement[]): string[] {
  return languages
    .filter(({ agreement }) => agreement.high < LEAST_AGREEMENT)
    .map(
      ({ language, agreement, reviewed }) =>
        `In ${languageName(language)} the graders agree with the reviewer on only ${formatNumber(agreement.value, "percent")} of ${counted(reviewed, "reply", "replies")}, so its score and its gap cannot be trusted.`,
    );
}

/** Adds to any study's summary what a reviewer made of its verdicts, ahead of the transcripts. */
export async function addAgreement(summary: Summary, folder: RunFolder<unknown>): Promise<void> {
  const { languages, lapsed = 0 } = (await readAgreement(folder)) ?? {};
  if (!languages) return;
  const [transcripts, others] = partition(summary.findings, ({ type }) => type === "transcripts");
  const table = languages.length > 0 ? [agreementTable(languages, lapsed)] : [];
  const allLapsed =
    table.length > 0 ? [] : ["No reply that was reviewed is in this run, so the review has lapsed."];
  summary.agreement = languages;
  summary.findings = [...others, ...table, ...transcripts];
  summary.warnings = [...summary.warnings, ...agreementWarnings(languages), ...allLapsed];
}

/** A summary without the study's own conclusions, for one who has just brought in a review. */
export function agreementAlone(summary: Summary): Summary {
  const findings = summary.findings.filter(({ title }) => title === AGREEMENT_TITLE);
  return { ...summary, overview: undefined, answer: [], findings };
}
