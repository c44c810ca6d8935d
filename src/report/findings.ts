import type { Estimate } from "../stats/estimates.js";
import type { Facets, Transcript } from "./transcript.js";

/**
 * How a number is shown. `percent` and `points` take fractions, so 0.25 is "25.0%" and "+25.0";
 * `p` is a p-value and `dollars` a cost.
 */
export type Unit = "percent" | "points" | "integer" | "decimal" | "p" | "dollars";

/** A score as a paper's table gives it. */
export interface MarkedScore extends Estimate {
  /** Over seeds. */
  deviation?: number;
  /** One, two or three, for a gap that is significant at 0.05, 0.01 or 0.001. */
  stars?: number;
  /** Cut-off, failed or unread replies leave its gap open. It is marked with a question mark. */
  isDoubtful?: boolean;
  isBest?: boolean;
}

export type TableCell = string | number | MarkedScore | null;

/** The transcripts behind a number: those that have all of these. */
export interface Filter {
  model?: string;
  language?: string;
  set?: string;
  condition?: string;
  id?: string;
  /** Among a transcript's verdict and kinds. */
  labels?: string[];
}

export interface Opening {
  opens?: Filter;
}

export type Tone = "good" | "bad" | "unsure";

export interface TonedWords {
  tone: Tone;
  words: string;
}

export interface Fact {
  name: string;
  text: string;
}

interface Titled {
  title: string;
  /** How to read it. */
  note?: string;
  /** Printed in the terminal as well as in the report. Charts never are. */
  headline?: boolean;
  /** The terminal prints this headline only under `--verbose`, since it enlarges on the answer. */
  isDetail?: boolean;
}

export interface Statement extends Titled {
  type: "statement";
  paragraphs: string[];
  /** Texts that are shown exactly as they are, to be copied. */
  exhibits?: { caption: string; text: string }[];
}

export interface Table extends Titled {
  type: "table";
  /** A column without a unit holds text. */
  columns: { name: string; unit?: Unit }[];
  rows: TableCell[][];
  /** What each cell opens. Only the page has them. */
  links?: (Filter | undefined)[][];
}

export interface Axis {
  name: string;
  unit: Unit;
}

/** Estimates with their intervals, one row per label, around a line at zero. */
export interface IntervalPlot extends Titled {
  type: "intervals";
  axis: Axis;
  points: (Estimate & Opening & { label: string; series?: string })[];
}

export interface Bars extends Titled {
  type: "bars";
  axis: Axis;
  /** Series are stacked, or else stand side by side. */
  stacked?: boolean;
  bars: (Opening & { label: string; series?: string; value: number; low?: number; high?: number })[];
}

export interface HeatMap extends Titled {
  type: "heatmap";
  rowName: string;
  columnName: string;
  unit: Unit;
  cells: (Opening & { row: string; column: string; value: number | null })[];
}

export interface Point extends Opening {
  x: number;
  y: number;
  series?: string;
  label?: string;
}

export interface Lines extends Titled {
  type: "lines";
  x: Axis;
  y: Axis;
  points: Point[];
}

export interface Scatter extends Titled {
  type: "scatter";
  x: Axis;
  y: Axis;
  points: Point[];
  line?: { slope: number; intercept: number };
}

export interface Transcripts extends Titled {
  type: "transcripts";
  transcripts: Transcript[];
  /** How many the run has. A summary holds fewer than the page, and a large run's page fewer than all. */
  total: number;
  /** Those that the page has no room for. */
  omitted?: (Facets & { count: number })[];
  /** Those with one id are rivals, and are shown together. */
  sideBySide?: boolean;
}

/** Short verdicts side by side, such as one per language. */
export interface Cards extends Titled {
  type: "cards";
  cards: (Opening & {
    heading: string;
    subheading?: string;
    verdict: string;
    tone?: Tone;
    facts: Fact[];
  })[];
}

/** One model at one ability in one language, which goes by its name. */
export interface AbilityScore extends Opening {
  model: string;
  language: string;
  ability: string;
  /** The benchmark, where it has several abilities, as a translation has two directions. */
  benchmark?: string;
  score: MarkedScore | null;
  gap?: Estimate;
  /** Absent in the baseline language, and where there is no gap to measure. */
  finding?: {
    words: string;
    /** The baseline's score on the same items. */
    against: number | null;
    /** True for a loss that counts against the language. */
    isLoss: boolean;
    isPaired: boolean;
  };
}

/** The verdict on one model in one language, and what to do about it. */
export interface Decision {
  model: string;
  language: string;
  verdict: TonedWords;
  /** Among several models, those that the test cannot tell from the best are "tied". */
  place?: "best" | "tied";
  /** The main cause, in a few words. */
  cause?: string;
  /** What the verdict rests on besides the scores, and what went unchecked. */
  grounds: Fact[];
  /** What breaks, and what was tried against it. */
  details: Fact[];
  advice?: string;
}

/** Languages by abilities: the first screen of the page and of the terminal, and the source of a paper's table. */
export interface Overview {
  baseline: string;
  scores: AbilityScore[];
  /** Absent where no language was compared with the baseline. */
  outcome?: RunOutcome;
}

export interface RunOutcome {
  /** The whole run in a sentence or two. */
  conclusion: TonedWords;
  /** Whether the scores are shares of a product's own cases. */
  isPassRate: boolean;
  /** Whether `--within` gave the verdicts. */
  isGated: boolean;
  decisions: Decision[];
  /** The sentences of the answer that the decisions do not hold. */
  remarks: string[];
}

export type Chart = IntervalPlot | Bars | HeatMap | Lines | Scatter;
/** One block of a report, such as a table or a chart. */
export type Finding = Statement | Table | Cards | Chart | Transcripts;

/** What a study concludes from a run folder. */
export interface Conclusions<Results = unknown> {
  title: string;
  /** The answer, in a few plain sentences. */
  answer: string[];
  overview?: Overview;
  /** What could make the answer misleading. */
  warnings: string[];
  findings: Finding[];
  /** False when a part outside the run's own records is unfinished, or nothing usable was made. */
  complete?: boolean;
  /** The study's own numbers, for programs. */
  results: Results;
}

/** How a run's graders stand to a person who graded a sample of its replies in one language. */
export interface Agreement {
  language: string;
  reviewed: number;
  agreement: Estimate;
  /** Replies that the graders passed and the reviewer failed, and the other way round. */
  wronglyPassed: number;
  wronglyFailed: number;
  reviewers: string[];
}

/** What every study's function returns, and what `summary.json` holds. */
export interface Summary<Results = unknown> extends Conclusions<Results> {
  format: number;
  study: string;
  /** Also false when some calls got no reply. Running again asks only for those. */
  complete: boolean;
  /** Once a sample of its verdicts has been reviewed. */
  agreement?: Agreement[];
  /** Rules, versions and sources, a line each. */
  provenance: string[];
}
