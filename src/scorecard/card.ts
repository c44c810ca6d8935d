import type { Limited } from "../analysis/gap-findings.js";
import type { Row } from "../analysis/rows.js";
import type { Spending, Spent } from "../analysis/spending.js";
import type { Filter } from "../report/findings.js";
import type { Fault } from "../runs/faults.js";
import type { Estimate } from "../stats/estimates.js";
import type { Gap, GapVerdict, GroupScore, LanguageGap, LanguageObservation } from "../stats/gaps.js";
import type { Gate } from "./gate.js";
import type { CaseOutcome, LostTag } from "./requirements.js";

/** The one set of verdicts. Under a launch gate a card has one of the first three. */
export type Verdict = "ready" | "not ready" | "undecided" | GapVerdict | "too weak" | "does not fit";

export type Advice =
  | "use the remedy"
  | "translate first"
  | "instruct in English"
  | "instruct in the language"
  | "mend the retrieval"
  | "mend the guardrail"
  | "try another model"
  | "check the reply's language"
  | "close the thinking"
  | "raise the token limit"
  | "run again"
  | "read the unread replies"
  | "test what it is for"
  | "mend the cases"
  | "nothing to change"
  | "not enough evidence";

export interface Place {
  model: string;
  language: string;
}

/** How a judge did on the planted replies of one language. */
export interface JudgeCheck {
  language: string;
  good: number;
  bad: number;
  passedGood: number;
  failedBad: number;
  /** Absent for a judge that can be used. */
  fault?: "lenient" | "harsh" | "unreadable" | "unchecked";
}

/** What keeps a language from being called ready, whatever its score. */
export type Doubt =
  | { kind: "weak baseline"; title: string }
  | { kind: "suite does not fit"; declined: number }
  | { kind: "judge failed its check"; check: JudgeCheck }
  | { kind: "cached replies"; run: string }
  | { kind: "no judge"; rubrics: number }
  | { kind: "unjudged"; count: number; of: number; hasJudge: boolean }
  | { kind: "untranslated"; count: number; of: number }
  | { kind: "unchecked"; count: number; of: number }
  | { kind: "blind checker" }
  | { kind: "tag not compared"; tag: string; count: number; of: number }
  | { kind: "must-pass not seen"; cases: string[] }
  | { kind: "pass rate not seen"; minimum: number };

/** What makes a language not ready, whatever its gap. */
export type Blocker =
  | ({ kind: "lost tag" } & LostTag)
  | { kind: "must-pass failed"; cases: string[]; isBaseline?: boolean }
  | { kind: "low pass rate"; rate: number; minimum: number };

/** How a product's cases did when each was asked in several wordings. */
export interface Wordings {
  /** Of all the cases together. */
  count: number;
  /** The cases that are proven to pass less often than in the baseline. */
  broken: CaseOutcome[];
  /** The others that passed less often, the largest loss first. */
  unsteady: CaseOutcome[];
}

/** What a study hands to the scorecard for one probe. */
export interface ProbeScores {
  probe: string;
  /** The probe's name in a sentence, such as "instructions". */
  title: string;
  /** The name of the benchmark that it is, or is a part of. Its title then keeps its letter case. */
  benchmark?: string;
  /** What its observations are, such as "case". Default: "item". */
  unit?: string;
  /** The scores of the plain trials, of every model and in every language. */
  observations: readonly LanguageObservation[];
  /** The graded replies behind them. Without these there are no causes, faults or tags. */
  rows?: readonly Row[];
  /** What to compare in one language, where that is not all of the above. */
  comparedIn?(language: string): Pick<ProbeScores, "observations" | "rows">;
  /** Default: the design's. */
  languages?: readonly string[];
  /** False when the languages have different items. Default: whether a language shares most ids with the baseline. */
  paired?: boolean;
  /** True when every item is a requirement of the product, so that each lost one is named even without proof of a gap. */
  isSpecification?: boolean;
  /** How many items the user asked for, where that is not the number of observations. */
  items?: number;
  /** Under this baseline score, finding no loss says nothing. */
  weakBelow?: number;
  /** Why the replies of a cell with a proven loss are wrong, where more is known than their grades say. */
  explain?(cell: Cell): string | undefined;
  /** The transcripts behind a cell. Default: the model's plain replies in the language. */
  opens?(place: Place): Filter;
}

/** Another way of asking, whose gain over the plain way is tested. */
export interface RemedyScores {
  remedy: string;
  /** The condition of its transcripts. */
  condition: string;
  /** Those that it was tried on. */
  probes: readonly string[];
  observations: readonly LanguageObservation[];
}

export interface Design {
  baseline: string;
  /** In points out of 100. */
  margin: number;
  /** Those to give a card, less the baseline. Default: all that have a score. */
  languages?: readonly string[];
  /** Default: those that have a score. */
  modelLabels?: string[];
  /** What Holm's correction runs over. Default: the languages of one model and probe. */
  family?: "model and probe" | "model" | "run";
  /** Whether a fault that is commoner than in the baseline is a claim of the family too. */
  testsFaults?: boolean;
  remedies?: readonly RemedyScores[];
  /** What each trial took, by its graded row. */
  spent?: ReadonlyMap<Row, Spent>;
  /** What a study knows of a card beyond its grades. */
  knownOf?(place: Place): Partial<Pick<Card, "doubts" | "advice" | "provenRemedy">>;
}

/** A score beside the baseline's. */
export interface Comparison {
  items: number;
  score: Estimate | null;
  baselineScore: Estimate | null;
  gap: Gap;
}

/** Shares of replies, in a language and in the baseline. */
export interface Shares {
  share: number;
  baselineShare: number;
}

export interface CauseCount extends Shares {
  cause: string;
  /** The items that fail so in this language, and do better in the baseline. */
  lost: string[];
  /** How many items fail so in all, here and in the baseline. */
  count: number;
  baselineCount: number;
  example?: string;
}

/** `gap` is that of the share of replies without the fault, so an excess is a loss. */
export interface FaultClaim {
  fault: Fault;
  gap: Gap;
}

/** The score and gap of one model in one language, on one probe. A `Card` has one for each probe. */
export interface Cell extends Place, Comparison, GroupScore, Limited {
  probe: string;
  title: string;
  verdict: Verdict;
  /** The baseline's score is so low that finding no gap says nothing. */
  isWeak: boolean;
  /** `cut off` leaves out the replies that more tokens would not have saved. */
  faults: Record<Fault, Shares>;
  /** The faults that were common enough to test. */
  faultClaims: FaultClaim[];
  /** The largest excess over the baseline first. */
  causes: CauseCount[];
  byTag: (Comparison & { tag: string })[];
  spending?: { language: Spending; baseline: Spending };
  wordings?: Wordings;
}

/** What a remedy gains over the plain trials. */
export interface Effect extends Omit<RemedyScores, "observations"> {
  gap: Gap;
}

export interface MainCause {
  probe: string;
  cause: string;
}

/** One model in one language. */
export interface Card extends Place {
  verdict: Verdict;
  /** The verdict that it would have without a launch gate. */
  finding: Verdict;
  cells: Cell[];
  /** Proven faults, then the causes of losses, then what hides a verdict. */
  causes: MainCause[];
  effects: Effect[];
  /** The remedy that `--try` proved. */
  provenRemedy?: string;
  doubts: Doubt[];
  /** Only a launch gate on a product's own cases finds these. */
  blockers: Blocker[];
  advice: Advice[];
}

/** A model's score in a language on a probe, and its gap. The baseline has one too, without a gap. */
export interface ProbeGap extends LanguageGap, Limited {
  probe: string;
}

/** What the results of every measurement hold. */
export interface Scorecard {
  cards: Card[];
  gaps: ProbeGap[];
  /** Those of the cards, and what the same remedies do to the baseline. */
  effects: (Effect & Place)[];
  /** With `within` or `maxGap`. A shard has none, since it sees only a part of the items. */
  gate?: Gate;
}
