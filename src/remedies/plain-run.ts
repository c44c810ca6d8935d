import { rowOf } from "../analysis/rows.js";
import { bareWords } from "../language/detection.js";
import { flagsOf } from "../runs/faults.js";
import type { ItemRecord } from "../runs/records.js";
import type { Run } from "../runs/run.js";
import { watched } from "../runs/run.js";
import { causeEntry } from "../scorecard/causes.js";
import { share } from "../stats/descriptive.js";
import type { Fix } from "./fix.js";
import { isPlain } from "./records.js";

/** An excess of fewer failures, or of a smaller share, is not worth a remedy's calls. */
const FEWEST_FAILURES = 2;
const LEAST_SHARE = 0.02;
/** In bytes: a sentence, and not a label or a number. */
const SHORTEST_EXAMPLE = 30;

interface Seen {
  /** The causes of each trial's failure, and none for a trial that passed. */
  trials: string[][];
  /** By probe, item and repeat. */
  scores: Map<string, number>;
  example?: NonNullable<Fix["example"]> & Pick<ItemRecord, "cluster">;
}

function exampleIn(record: ItemRecord): Seen["example"] {
  const { score, messages = [], response, toolCalls, cluster } = record;
  const [asked, ...later] = messages.filter(({ role }) => role !== "system");
  const assistant = response?.trim() ?? "";
  const isProse = Buffer.byteLength(bareWords(assistant)) >= SHORTEST_EXAMPLE && !/^[[{`]/.test(assistant);
  const isSound = score === 1 && flagsOf(record).length === 0 && !toolCalls?.length;
  return asked && later.length === 0 && isProse && isSound
    ? { user: asked.content, assistant, cluster }
    : undefined;
}

/** What remedies need to know of the plain trials, gathered as they are written. */
export class PlainRun {
  readonly #seen = new Map<string, Seen>();

  /** The same run, with every graded plain trial noted here. */
  watch(run: Run): Run {
    return watched(run, (record) => {
      if (record.grades && record.score !== null && isPlain(record)) this.#note(record);
    });
  }

  example(model: string, language: string): Seen["example"] {
    return this.#of(model, language).example;
  }

  /** Whether any item scores lower than in the baseline. One without a twin is held to a full score. */
  losesAny(model: string, language: string, baseline: string): boolean {
    const twins = this.#of(model, baseline).scores;
    return [...this.#of(model, language).scores].some(([key, score]) => score < (twins.get(key) ?? 1));
  }

  /** Whether trials fail more often than in the baseline for the causes that a remedy is meant for. */
  needs(remedy: string, model: string, language: string, baseline: string): boolean {
    const inLanguage = this.#of(model, language).trials;
    const base = this.#of(model, baseline).trials;
    const rate = (trials: string[][]): number =>
      share(trials, (found) => found.some((cause) => causeEntry(cause).remedies?.includes(remedy))) ?? 0;
    const excess = rate(inLanguage) - rate(base);
    return excess >= LEAST_SHARE && Math.round(excess * inLanguage.length) >= FEWEST_FAILURES;
  }

  #of(model: string, language: string): Seen {
    const key = `${model}\n${language}`;
    const seen = this.#seen.get(key) ?? { trials: [], scores: new Map() };
    this.#seen.set(key, seen);
    return seen;
  }

  #note(record: ItemRecord): void {
    const seen = this.#of(record.model, record.language);
    const { flags = [], failures = [] } = rowOf(record);
    seen.trials.push([...flags, ...failures.map(({ cause }) => cause)]);
    seen.scores.set([record.probe, record.id, record.repeat].join("\n"), record.score ?? 0);
    seen.example ??= exampleIn(record);
  }
}
