import { basename } from "node:path";
import { groupsOf } from "../../collections.js";
import { localFile } from "../../data/datasets.js";
import { counted } from "../../language/english.js";
import type { ModelChoice } from "../../models/model-spec.js";
import { labelOf } from "../../models/model-spec.js";
import type { Trying } from "../../remedies/catalogue.js";
import { triedNames } from "../../remedies/catalogue.js";
import { FIXES_FILE } from "../../remedies/fixes-file.js";
import { generationSettings } from "../../runs/options.js";
import type { Plan } from "../../runs/run.js";
import { sum } from "../../stats/descriptive.js";
import type { CaseGroup } from "./case.js";
import { asOwnFormat } from "./case-file.js";
import type { CasesOptions } from "./options.js";
import type { PreparedCases } from "./prepare.js";
import type { CasesSettings } from "./settings.js";

const DEFAULT_MIN_PASS = 70;

/** A translation may have a rubric that its source lacks. */
function countRubrics({ groups, translations }: PreparedCases): number {
  const rubricsOf = (group: CaseGroup): number[] =>
    [group.source, ...translations.map((inLanguage) => inLanguage.version(group).target)].map(
      (version) => version?.expect.rubric?.length ?? 0,
    );
  return sum(groups.map((group) => Math.max(...rubricsOf(group))));
}

/** A judge is used only where there are rubrics, or refusals to tell. */
export function judgeFor(prepared: PreparedCases, { judge }: CasesOptions): ModelChoice | undefined {
  if (!judge) return undefined;
  const hasRefusals = prepared.groups.some(({ source }) => source.expect.refuses !== undefined);
  return hasRefusals || countRubrics(prepared) > 0 ? judge : undefined;
}

function settingsOf(prepared: PreparedCases, options: CasesOptions, trying?: Trying): CasesSettings {
  const { limit, seed, localise: parts, roundTrip, phrasings } = options;
  const rubrics = countRubrics(prepared);
  const judge = judgeFor(prepared, options);
  const leftOut = groupsOf(prepared.unfit, ({ reason }) => reason).map(
    (same) =>
      `Left out in every language: ${counted(same.length, "case")}, such as ${same[0]?.id}, since ${same[0]?.reason}.`,
  );
  return {
    cases: basename(options.cases),
    langs: prepared.languages,
    isUnpaired: prepared.isUnpaired || undefined,
    judge: judge && labelOf(judge),
    checks: prepared.checks,
    locales: prepared.locales,
    notes: [...prepared.notes, ...leftOut],
    limit,
    seed,
    localise: parts,
    roundTrip,
    phrasings,
    unjudgedRubrics: !judge && rubrics > 0 ? rubrics : undefined,
    try: triedNames(trying),
    ...generationSettings(options),
  };
}

export async function planOf(
  prepared: PreparedCases,
  options: CasesOptions,
  trying?: Trying,
): Promise<Plan<CasesSettings>> {
  const { paths, translations, prompts, entries } = prepared;
  const { within, maxGap, mustPass } = options;
  const remedyFiles = trying?.data ?? [];
  return {
    study: "audit",
    settings: settingsOf(prepared, options, trying),
    data: [...(await Promise.all(paths.map(localFile))), ...remedyFiles],
    gate: {
      within,
      maxGap,
      mustPass,
      minPass: options.minPass ?? (within === undefined ? undefined : DEFAULT_MIN_PASS),
    },
    judgesProduct: true,
    files: trying && [FIXES_FILE],
    inputs: {
      paths: [
        options.cases,
        ...remedyFiles.map(({ name }) => name),
        ...translations.flatMap(({ path, reviews }) => [path, reviews.path]),
      ],
      standIns:
        prompts && options.invocation ? { [options.cases]: asOwnFormat(entries, options.cases) } : undefined,
    },
    cite: [],
  };
}
