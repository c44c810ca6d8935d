import { contrast } from "../../../analysis/contrast.js";
import type { Row } from "../../../analysis/rows.js";
import { groupBy, itemAt } from "../../../collections.js";
import type { Manifest } from "../../../runs/manifest.js";
import type { Rules } from "../../../runs/options.js";
import { mean } from "../../../stats/descriptive.js";
import type { Estimate } from "../../../stats/estimates.js";
import type { Gap, Observation } from "../../../stats/gaps.js";
import { scoreGroup } from "../../../stats/gaps.js";
import { observeProblem } from "../rows.js";
import type { FailureDetector, Sample } from "./detectors.js";
import { crossFitted } from "./detectors.js";
import type { Verdicts } from "./metrics.js";

/** Of the languages: the paper's two in ten. */
const WEAKEST_SHARE = 0.2;

export const NEVER = "never";
export const ALWAYS = "always";
export const WEAKEST = "weakest languages";

/** What one way of deciding when to translate gives, outside English. */
export interface Routing {
  model: string;
  /** `never`, `always`, `weakest languages`, or a detector's name. */
  policy: string;
  /** Null for all languages together. */
  language: string | null;
  score: Estimate | null;
  translated: number;
  /** A problem's mean, with the discarded trace, the detector's call and the translation. */
  tokens: number | null;
  /** Pooled only. Each kind is one Holm family. */
  overNever?: Gap;
  overWeakest?: Gap;
}

interface Policy {
  name: string;
  /** 1 to translate, 0 not to, or the probability. */
  routes(sample: Sample): number;
  /** A detector needs the plain trace, whatever it then decides. */
  detector?: FailureDetector;
}

function weakestLanguages(samples: readonly Sample[]): string[] {
  const accuracies = [...groupBy(samples, ({ plain }) => plain.language)].map(([language, ofLanguage]) => ({
    language,
    accuracy: mean(ofLanguage.map(({ plain }) => plain.score ?? 0)),
  }));
  return accuracies
    .filter(({ language }) => language !== "en")
    .sort((first, second) => first.accuracy - second.accuracy)
    .slice(0, Math.max(1, Math.round(WEAKEST_SHARE * accuracies.length)))
    .map(({ language }) => language);
}

function policiesOf(samples: readonly Sample[], verdicts: Verdicts, rules: Rules): Policy[] {
  const isWeak = crossFitted(samples, (others) => {
    const weakest = weakestLanguages(others);
    return ({ plain }) => weakest.includes(plain.language);
  });
  // The published code has no verdict on a reply without a label, which it takes the right answer to know.
  const isRouted = ({ misunderstood }: Sample): boolean =>
    rules !== "published" || misunderstood !== undefined;
  return [
    { name: NEVER, routes: () => 0 },
    { name: ALWAYS, routes: () => 1 },
    { name: WEAKEST, routes: (sample) => Number(isWeak.get(sample)) },
    ...[...verdicts].map(([detector, given]) => ({
      name: detector.name,
      routes: (sample: Sample) => (isRouted(sample) ? (given.get(sample)?.flagged ?? 0) : 0),
      detector,
    })),
  ];
}

function tokensOf(row: Row | undefined): number {
  return row?.usage ? row.usage.inputTokens + row.usage.outputTokens : Number.NaN;
}

function outcomeOf(
  sample: Sample,
  { routes, detector }: Policy,
): Observation & { routed: number; tokens: number } {
  const { plain, translated = plain, sensed } = sample;
  const routed = routes(sample);
  const sensing = detector?.sense && sensed[detector.sense];
  const deciding = detector?.sense
    ? tokensOf(plain) + (sensing ? tokensOf(sensing) : 0)
    : (1 - routed) * tokensOf(plain);
  const { id, ...kept } = observeProblem(routed >= 0.5 ? translated : plain);
  return {
    ...kept,
    id: `${plain.language} ${id}`,
    score: routed * (translated.score ?? 0) + (1 - routed) * (plain.score ?? 0),
    routed,
    tokens: deciding + routed * (tokensOf(translated) + (translated.translationTokens ?? Number.NaN)),
  };
}

/** Every policy on one model's replies, from the finished runs with and without translation. */
export function routingsOf(
  all: readonly Sample[],
  verdicts: Verdicts,
  { rules, margin }: Pick<Manifest, "rules" | "margin">,
): Routing[] {
  const samples = all.filter(({ translated }) => translated);
  if (samples.length === 0) return [];
  const { model } = itemAt(samples, 0).plain;
  const policies = policiesOf(all, verdicts, rules);
  const pooled = policies.flatMap((policy) =>
    samples.map((sample) => ({ ...outcomeOf(sample, policy), policy: policy.name })),
  );
  const translating = pooled.filter(({ policy }) => policy !== NEVER);
  const overNever = contrast(pooled, { by: ({ policy }) => policy, against: NEVER, margin });
  const overWeakest = contrast(translating, { by: ({ policy }) => policy, against: WEAKEST, margin });
  return [[null, samples] as const, ...groupBy(samples, ({ plain }) => plain.language)].flatMap(
    ([language, ofLanguage]) =>
      policies.map((policy) => {
        const outcomes = ofLanguage.map((sample) => outcomeOf(sample, policy));
        const gapIn = (gaps: typeof overNever): Gap | undefined =>
          language === null ? gaps.find(({ level }) => level === policy.name)?.gap : undefined;
        return {
          model,
          policy: policy.name,
          language,
          score: scoreGroup(outcomes).score,
          translated: mean(outcomes.map(({ routed }) => routed)),
          tokens: mean(outcomes.map(({ tokens }) => tokens)) || null,
          overNever: gapIn(overNever),
          overWeakest: gapIn(overWeakest),
        };
      }),
  );
}
