import { differencePlot } from "../../analysis/gap-findings.js";
import { languageName } from "../../language/codes.js";
import { type Column, filledTable, labelled, modelColumn } from "../../report/column-table.js";
import type { Filter, Finding, Table } from "../../report/findings.js";
import type { Rules } from "../../runs/options.js";
import { KIND_NAMES } from "./conditions.js";
import { conditionName, settingNamer, verdictName } from "./naming.js";
import { OTHER_SCRIPT, UNDETERMINED } from "./output-language.js";
import type { Comparison, InstructResults } from "./results.js";
import type { Setting } from "./rows.js";
import type { InstructionScore } from "./scores.js";
import type { UsedInstruction } from "./settings.js";

const OTHER_RULES: Record<Rules, Rules> = { corrected: "published", published: "corrected" };

function settingColumns(scores: readonly InstructionScore[]): Column<Setting>[] {
  return [...modelColumn(scores), { name: "Setting", cell: settingNamer(scores) }];
}

function scope(row: Setting & Pick<InstructionScore, "instruction">): Filter {
  return { model: row.model, language: row.language, set: row.task, condition: conditionName(row) };
}

/** The side that is set against the English instruction. */
function comparedScope(one: Comparison): Filter {
  return scope({ ...one, instruction: one.other });
}

const INSTRUCTION_COLUMN: Column<InstructionScore> = {
  name: "Instruction",
  cell: ({ instruction }) => KIND_NAMES[instruction],
};

function counts(
  tally: Record<string, number> | undefined,
  nameOf = (key: string): string => key,
): string | null {
  const commonestFirst = Object.entries(tally ?? {}).sort(([, first], [, second]) => second - first);
  return commonestFirst.map(([key, count]) => `${nameOf(key)} ${count}`).join(", ") || null;
}

export function instructionPlot({ comparisons, scores }: InstructResults): Finding[] {
  const nameOf = settingNamer(scores);
  const gaps = comparisons.map((one) => ({
    gap: one.gap,
    label: nameOf(one),
    series: one.model,
    opens: comparedScope(one),
  }));
  const left = "favours English instructions, and right of it native ones";
  return differencePlot("Native against English instructions", left, gaps, "Native less English, in points");
}

export function scoreTable({ scores }: InstructResults, rules: Rules): Table[] {
  const other = OTHER_RULES[rules];
  const note = `The score is exact match, or accuracy in classification. Brackets are 95% intervals. "By ${other} rules" grades the same replies.`;
  return filledTable({ title: "Scores", note, headline: true, scope }, scores, [
    ...settingColumns(scores),
    INSTRUCTION_COLUMN,
    { name: "n", unit: "integer", cell: ({ scored }) => scored },
    { name: "Score", unit: "percent", cell: ({ score }) => score },
    { name: "Macro-F1", unit: "percent", cell: ({ macroF1 }) => macroF1 },
    { name: `By ${other} rules`, unit: "percent", cell: ({ exactMatch }) => exactMatch?.[other] },
  ]);
}

function testColumns(): Column<Comparison>[] {
  return [
    { name: "Difference", unit: "points", cell: ({ gap }) => gap.difference },
    { name: "p", unit: "p", cell: ({ gap }) => gap.adjustedP },
    { name: "Verdict", cell: verdictName },
  ];
}

export function agreementTables({ comparisons, controls, scores }: InstructResults): Table[] {
  const tested = "p allows for items that share a passage and is Holm-corrected over a model's rows.";
  const note = `Which instruction got each item right. McNemar's exact test takes the items as independent; ${tested}`;
  return [
    ...filledTable({ title: "Agreement", note, scope: comparedScope }, comparisons, [
      ...settingColumns(scores),
      {
        name: "Both",
        unit: "integer",
        cell: ({ agreement }) => agreement.both,
        opens: labelled("both right"),
      },
      {
        name: "Only English",
        unit: "integer",
        cell: ({ agreement }) => agreement.onlyBaseline,
        opens: labelled("only English right"),
      },
      {
        name: "Only native",
        unit: "integer",
        cell: ({ agreement }) => agreement.onlyOther,
        opens: labelled("only native right"),
      },
      {
        name: "Neither",
        unit: "integer",
        cell: ({ agreement }) => agreement.neither,
        opens: labelled("both wrong"),
      },
      {
        name: "Identical outputs",
        unit: "percent",
        cell: ({ agreement }) => agreement.identical,
        opens: false,
      },
      { name: "McNemar", unit: "p", cell: ({ agreement }) => agreement.mcNemarP },
      ...testColumns(),
    ]),
    ...filledTable(
      {
        title: "The machine-translated control",
        note: `Translated less the other; ${tested}`,
        headline: true,
        scope: comparedScope,
      },
      controls,
      [
        ...settingColumns(scores),
        { name: "Against", cell: ({ baseline }) => KIND_NAMES[baseline] },
        ...testColumns(),
      ],
    ),
  ];
}

export function outputTables({ scores }: InstructResults, rules: Rules): Table[] {
  const lead = [...settingColumns(scores), INSTRUCTION_COLUMN];
  const other = OTHER_RULES[rules];
  const nameOf = (code: string): string =>
    [UNDETERMINED, OTHER_SCRIPT, "empty"].includes(code) ? code : languageName(code);
  const note =
    "Not following: the output is not in the passage, is too long for a word, or names no label. An echo is the unchanged word.";
  return [
    ...filledTable({ title: "Following the instruction", note, scope }, scores, [
      ...lead,
      {
        name: "Not following",
        unit: "percent",
        cell: ({ notFollowing }) => notFollowing,
        opens: labelled("not following"),
      },
      { name: "Empty", unit: "percent", cell: ({ empty }) => empty, opens: labelled("empty output") },
      { name: "Echo", unit: "percent", cell: ({ echoes }) => echoes, opens: labelled("echo") },
      { name: "Cut off", unit: "percent", cell: ({ truncated }) => truncated, opens: labelled("cut off") },
      { name: "Refused", unit: "percent", cell: ({ refused }) => refused, opens: labelled("refused") },
      { name: "Failed calls", unit: "percent", cell: ({ failed }) => failed, opens: labelled("failed call") },
      { name: "Labels chosen", cell: ({ predicted }) => counts(predicted) },
    ]),
    ...filledTable(
      {
        title: "Language of the outputs",
        note: "A piece of the passage or a right answer is taken to be in the data's language.",
        scope,
      },
      scores.filter(({ outputLanguages }) => outputLanguages),
      [
        ...lead,
        {
          name: "Wrong language",
          unit: "percent",
          cell: ({ wrongLanguage }) => wrongLanguage?.[rules],
          opens: labelled("wrong language"),
        },
        {
          name: `By ${other} rules`,
          unit: "percent",
          cell: ({ wrongLanguage }) => wrongLanguage?.[other],
          opens: false,
        },
        { name: "Outputs", cell: ({ outputLanguages }) => counts(outputLanguages, nameOf) },
      ],
    ),
  ];
}

export function instructionTable(instructions: readonly UsedInstruction[]): Table[] {
  const languageOf = ({ kind, language }: UsedInstruction): string =>
    kind === "english" ? "English" : `${languageName(language)}, ${kind}`;
  const distinct = new Map(instructions.map((one) => [`${one.task} ${languageOf(one)}`, one]));
  return filledTable(
    { title: "Instructions" },
    [...distinct.values()],
    [
      { name: "Task", cell: ({ task }) => task },
      { name: "Language", cell: languageOf },
      {
        name: "Written by",
        cell: ({ writtenBy, file }) => `${writtenBy ?? "not stated"}${file ? "" : " (built in)"}`,
      },
      { name: "Native speaker", cell: ({ revisedBy }) => revisedBy ?? "not revised" },
      { name: "Against the English", cell: ({ check }) => check },
      { name: "Text", cell: ({ instruction }) => instruction },
    ],
  );
}
