/** What can be wrong with a translation. All but the `WARNINGS` are damage, which disqualifies it. */
export const FAULT_NAMES = {
  failed: "Failed",
  missing: "Missing field",
  cut: "Cut short",
  english: "Left in English",
  collapsed: "Identical options",
  script: "Stray script",
  garbled: "Garbled characters",
  formula: "Broken formula",
  placeholder: "Lost placeholder",
  duplicate: "Same as another item",
  key: "Different key",
  numbers: "Changed numbers",
  blank: "Reworded blank",
  notation: "Rewritten formula",
  quotation: "English quotation",
  options: "Unchanged options",
} as const;

export interface TranslationFault {
  kind: keyof typeof FAULT_NAMES;
  /** The field or list element that has it, where one does. */
  field?: string;
  detail: string;
}

/** Sound translations have these too: a converted unit, a blank put as a question, a quotation or names that must stay. */
const WARNINGS: TranslationFault["kind"][] = ["numbers", "blank", "notation", "quotation", "options"];

export function isDamage({ kind }: Pick<TranslationFault, "kind">): boolean {
  return !WARNINGS.includes(kind);
}

export function describeFault({ kind, field, detail }: TranslationFault): string {
  return `${FAULT_NAMES[kind]}${field ? ` in ${field}` : ""}: ${detail}`;
}

/** Reads back what `describeFault` wrote into a file. */
export function parseFault(description: string): TranslationFault[] {
  return (Object.keys(FAULT_NAMES) as TranslationFault["kind"][]).flatMap((kind) => {
    const [, field, detail] =
      new RegExp(`^${FAULT_NAMES[kind]}(?: in (.+?))?: (.*)`, "s").exec(description) ?? [];
    return detail === undefined ? [] : [{ kind, field, detail }];
  });
}

/** A short quotation for a fault's detail. */
export function quote(text: string): string {
  const start = [...text.slice(0, 120)].slice(0, 60).join("");
  return `"${start}${start.length < text.length ? "…" : ""}"`;
}
