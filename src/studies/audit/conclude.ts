import { languageName } from "../../language/codes.js";
import { counted } from "../../language/english.js";
import type { Conclusions, Statement } from "../../report/findings.js";
import { type Gate, gateAnswer, gateTable, joinGates, undecided } from "../../report/gate.js";
import { cacheUseNote } from "../../runs/freshness.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { LanguageGap } from "../../stats/gaps.js";
import { diagnose } from "../reason/diagnosis.js";
import {
  causeTable,
  gapPlots,
  profileTables,
  rankingAnswer,
  rankingTable,
  remedyTable,
} from "./breakdowns.js";
import { cardAnswer, cardFindings } from "./card-text.js";
import { type Card, cardOf } from "./cards.js";
import { testClaims } from "./claims.js";
import { type Skipped, sizeStatement, skippedParts, skippedTable } from "./coverage.js";
import { readEvidence, STUDIES, STUDY_NAMES, scoresOf } from "./evidence.js";
import { type Extra, readExtras } from "./extras.js";
import { auditGate } from "./gate.js";
import { type Profile, profilesOf } from "./profiles.js";
import { rankModels, type Standing } from "./ranking.js";
import type { AuditSettings } from "./settings.js";
import { auditTranscripts } from "./transcripts.js";

export interface AuditResults {
  cards: Card[];
  /** The cards' gaps, a row per study, as `compare` reads them. */
  gaps: (LanguageGap & { set: string })[];
  profiles: Profile[];
  /** Empty for one model. */
  standings: Standing[];
  skipped: Skipped[];
  /** With `within`. A shard has none, since it sees only a part of the items. */
  gate?: Gate;
}

function extraStatement({ name, answer, folder }: Extra): Statement[] {
  if (!answer) return [];
  return [
    {
      type: "statement",
      title: `${name} (exploratory)`,
      headline: true,
      note: `Its own report is ${folder}/report.html.`,
      paragraphs: answer,
    },
  ];
}

function gapRows(cards: readonly Card[]): AuditResults["gaps"] {
  return cards.flatMap(({ model, language, ...claims }) =>
    STUDIES.map((study) => {
      const { baselineScore, tooWeak, ...row } = claims[study];
      return { model, language, set: `${languageName(language)} ${STUDY_NAMES[study]}`, ...row };
    }),
  );
}

export async function conclude(folder: RunFolder<AuditSettings>): Promise<Conclusions<AuditResults>> {
  const { baseline, settings, within, shard, unanswered } = folder.manifest;
  const margin = folder.manifest.margin / 100;
  const models = folder.manifest.models.map(({ label }) => label);
  const languages = settings.langs.filter((language) => language !== baseline);
  const evidence = await readEvidence(folder);
  const scores = scoresOf(evidence);
  const profiles = profilesOf(evidence, baseline, Boolean(settings.system));
  const diagnoses = diagnose(evidence.reasoning, { baseline, margin });
  const extras = await readExtras(folder);

  const cards = testClaims(scores, { models, languages, baseline, margin }).flatMap((claims) => {
    const [profile, baselineProfile] = [claims.language, baseline].map((code) =>
      profiles.find(({ model, language }) => model === claims.model && language === code),
    );
    const ofModel = diagnoses.find(({ model }) => model === claims.model);
    const [diagnosis, baselineDiagnosis] = [claims.language, baseline].map((code) =>
      ofModel?.languages.find(({ language }) => language === code),
    );
    const reasoning = { diagnosis, baselineDiagnosis, control: ofModel?.control };
    return profile && baselineProfile ? [cardOf({ ...claims, profile, baselineProfile, ...reasoning })] : [];
  });
  const standings = models.length > 1 ? rankModels(scores, models, settings.langs, margin) : [];
  const skipped = skippedParts(diagnoses, extras, settings);
  const incomplete =
    unanswered > 0 ? [undecided(`The run is incomplete: ${counted(unanswered, "call")} got no reply.`)] : [];
  const gate =
    within === undefined || shard
      ? undefined
      : joinGates([auditGate(cards, scores, settings, within), ...incomplete]);

  return {
    title: `Audit against ${languageName(baseline)} (built-in suites, seed ${settings.seed})`,
    answer: [
      ...gateAnswer(gate, cacheUseNote(folder.cacheUse, "this audit")),
      ...cardAnswer(cards, baseline),
      ...rankingAnswer(standings),
    ],
    complete: extras.every(({ complete }) => complete !== false),
    warnings: extras.flatMap(({ name, complete }) =>
      complete === false ? [`${name} is incomplete. Run the same command again.`] : [],
    ),
    findings: [
      ...cardFindings(cards, baseline),
      ...gateTable(gate),
      ...rankingTable(standings, profiles),
      ...gapPlots(cards, baseline),
      remedyTable(cards),
      ...causeTable(cards),
      ...profileTables(profiles, baseline),
      ...extras.flatMap(extraStatement),
      sizeStatement(cards, evidence),
      ...skippedTable(skipped),
      await auditTranscripts(folder),
    ],
    results: { cards, gaps: gapRows(cards), profiles, standings, skipped, gate },
  };
}
