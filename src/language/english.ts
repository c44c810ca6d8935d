/** "1 word", "3 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

const LIST = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

/** "a, b, c, …", for a list that may be long. */
export function firstFew(items: readonly string[], most: number): string {
  return [...items.slice(0, most), ...(items.length > most ? ["…"] : [])].join(", ");
}

/** A sentence for each verdict that some row has, in the order of `claims`. */
export function claimsAbout<Row, Verdict extends string>(
  rows: readonly Row[],
  verdictOf: (row: Row) => Verdict | undefined,
  claims: Partial<Record<Verdict, (names: string) => string>>,
  name: (row: Row) => string,
): string[] {
  return Object.entries<((names: string) => string) | undefined>(claims).flatMap(([verdict, claim]) => {
    const names = rows.filter((row) => verdictOf(row) === verdict).map(name);
    return claim && names.length > 0 ? [claim(listed(names))] : [];
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
