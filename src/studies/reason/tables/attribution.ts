import { languageName } from "../../../language/codes.js";
import { listed } from "../../../language/english.js";
import type { Rules } from "../../../runs/options.js";
import { mean, sum } from "../../../stats/descriptive.js";
import { effectsOf, type FourScores } from "../causes.js";
import type { WEIGHTINGS } from "../options.js";
import { type AccuracyTable, CONDITIONS, type Condition, languagesOf } from "./accuracy.js";
import type { CellName } from "./seed-tests.js";
import { testCells } from "./seed-tests.js";

export interface AttributionSettings {
  alpha: number;
  weighting: (typeof WEIGHTINGS)[number];
  significantOnly: boolean;
  baseline: string;
  rules: Rules;
}

/** Understanding, generation and the remainder. */
export type Split = Record<"U" | "G" | "R", number>;

export interface LanguageAttribution {
  language: string;
  scores: FourScores;
  /** Points below the ceiling. */
  headroom: number;
  /** In points: as measured, and then weighted, clipped at zero and scaled to fit the headroom. */
  raw: Split;
  points: Split;
  shares: Split;
  /** A test of this language compared cells that do not vary over seeds. */
  zeroVariance: boolean;
}

/** The paper's attribution for one model on one dataset. */
export interface Attribution {
  model: string;
  dataset: string;
  ceiling: number | null;
  languages: LanguageAttribution[];
  /** At or above the ceiling, and so in no average. */
  withoutGap: string[];
  /** Null when no language is attributed. */
  total: { headroom: number; weighted: Split; unweighted: Split } | null;
}

export function eachPart(calculate: (part: keyof Split) => number): Split {
  return { U: calculate("U"), G: calculate("G"), R: calculate("R") };
}

/** The two comparisons behind each effect. */
const COMPARISONS: Record<"U" | "G", [Condition, Condition][]> = {
  U: [
    ["w/ U", "Base"],
    ["w/ U+T", "w/ T"],
  ],
  G: [
    ["w/ T", "Base"],
    ["w/ U+T", "w/ U"],
  ],
};

class Attributor {
  readonly warnings: string[] = [];
  readonly #table: AccuracyTable;
  readonly #settings: AttributionSettings;
  readonly #unvarying = new Set<string>();

  constructor(table: AccuracyTable, settings: AttributionSettings) {
    this.#table = table;
    this.#settings = settings;
  }

  attribute(): Attribution | undefined {
    const { model, dataset, mean: cells } = this.#table;
    const { baseline, rules } = this.#settings;
    const lacking = CONDITIONS.filter((condition) => !cells[condition]);
    if (lacking.length > 0) return this.#warn(`it lacks ${listed(lacking)}, so the cause is not measured.`);
    const base = cells.Base ?? {};
    if (base[baseline] === undefined)
      this.#warn(`it has no ${languageName(baseline)}. Name the language to measure from with --baseline.`);

    const others = languagesOf(this.#table).filter((language) => language !== baseline);
    const kept = others.filter((language) => this.#isKept(language));
    const contenders = (rules === "published" ? [baseline, ...kept] : [baseline]).flatMap(
      (language) => base[language] ?? [],
    );
    const ceiling = contenders.length > 0 ? Math.max(...contenders) : null;
    const withoutGap =
      rules === "published"
        ? []
        : others.filter((language) => ceiling !== null && (base[language] ?? -1) >= ceiling);
    const languages = kept
      .filter((language) => !withoutGap.includes(language))
      .flatMap((language) => (ceiling === null ? [] : (this.#split(language, ceiling) ?? [])));
    for (const { language, zeroVariance } of languages) {
      if (zeroVariance)
        this.#warn(
          `${languageName(language)} was tested on cells that do not vary over seeds, which proves little.`,
        );
    }
    return { model, dataset, ceiling, languages, withoutGap, total: totalOf(languages) };
  }

  #warn(fault: string): undefined {
    this.warnings.push(`${this.#table.model} on ${this.#table.dataset}: ${fault}`);
  }

  #p(first: CellName, second: CellName): number | undefined {
    const test = testCells(this.#table, first, second, this.#settings.rules);
    if (test?.zeroVariance) this.#unvarying.add(first[1]);
    return test?.p;
  }

  #isKept(language: string): boolean {
    const { significantOnly, baseline, alpha } = this.#settings;
    if (!significantOnly) return true;
    if (this.#table.mean.Base?.[baseline] === undefined) return false;
    const p = this.#p(["Base", language], ["Base", baseline]);
    if (p === undefined)
      this.#warn(
        `a Base mean or std is missing, so ${languageName(language)} cannot be tested and is left out.`,
      );
    return p !== undefined && p < alpha;
  }

  #weights(language: string): Record<"U" | "G", number> {
    const { weighting, alpha } = this.#settings;
    if (weighting === "none") return { U: 1, G: 1 };
    const weightOf = (share: "U" | "G"): number | undefined => {
      const pairs = COMPARISONS[share];
      const ps = pairs.flatMap(([first, second]) => this.#p([first, language], [second, language]) ?? []);
      if (ps.length < pairs.length) return undefined;
      return weighting === "hard" ? Number(ps.some((p) => p < alpha)) : mean(ps.map((p) => 1 - p));
    };
    const U = weightOf("U");
    const G = weightOf("G");
    if (U !== undefined && G !== undefined) return { U, G };
    this.#warn(`a std of ${languageName(language)} is missing, so it is not weighted.`);
    return { U: 1, G: 1 };
  }

  #split(language: string, ceiling: number): LanguageAttribution | undefined {
    const means = CONDITIONS.map((condition) => this.#table.mean[condition]?.[language]);
    const lacking = CONDITIONS.filter((_, index) => means[index] === undefined);
    if (lacking.length > 0)
      return this.#warn(`${languageName(language)} lacks ${listed(lacking)} and is left out.`);
    const [Base = 0, T = 0, U = 0, UT = 0] = means;
    const scores = { Base, U, T, UT };
    const headroom = Math.max(0, ceiling - Base);
    const effects = effectsOf(scores);
    const weights = this.#weights(language);
    const understanding = Math.max(0, effects.U * weights.U);
    const generation = Math.max(0, effects.G * weights.G);
    const scale = understanding + generation > headroom ? headroom / (understanding + generation) : 1;
    const points = {
      U: understanding * scale,
      G: generation * scale,
      R: Math.max(0, headroom - understanding - generation),
    };
    return {
      language,
      scores,
      headroom,
      raw: { ...effects, R: headroom - effects.U - effects.G },
      points,
      shares: eachPart((part) => (headroom > 0 ? points[part] / headroom : 0)),
      zeroVariance: this.#unvarying.has(language),
    };
  }
}

function totalOf(languages: readonly LanguageAttribution[]): Attribution["total"] {
  const headroom = sum(languages.map((language) => language.headroom));
  if (headroom === 0) return null;
  return {
    headroom,
    weighted: eachPart((part) => sum(languages.map(({ points }) => points[part])) / headroom),
    unweighted: eachPart((part) => mean(languages.map(({ shares }) => shares[part]))),
  };
}

/** Splits each language's gap as the paper does, from means and deviations alone. */
export function attributeTables(
  tables: readonly AccuracyTable[],
  settings: AttributionSettings,
): { attributions: Attribution[]; warnings: string[] } {
  const attributors = tables.map((table) => new Attributor(table, settings));
  const attributions = attributors.flatMap((attributor) => attributor.attribute() ?? []);
  return { attributions, warnings: attributors.flatMap(({ warnings }) => warnings) };
}
