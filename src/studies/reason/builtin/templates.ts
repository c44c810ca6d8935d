export type Slot = "a" | "b" | "c" | "d";
export type Bounds = readonly [lowest: number, highest: number];

export interface Template {
  /** Each range lies within 5 to 9 or within 11 to 99, since Arabic counts nouns differently on the two sides. */
  numbers: Partial<Record<Slot, Bounds>>;
  answer(numbers: Record<Slot, number>): number;
}

const FEW: Bounds = [5, 9];

/**
 * Problems of two to four steps, with no names, money or customs that belong to one culture. Items are drawn
 * from this table, so a change needs a new `PROBLEMS_VERSION`.
 */
export const TEMPLATES: Record<string, Template> = {
  eggs: { numbers: { a: FEW, b: [12, 30], c: [11, 29] }, answer: ({ a, b, c }) => a * b - c },
  bus: { numbers: { a: [35, 70], b: [11, 20], c: FEW, d: FEW }, answer: ({ a, b, c, d }) => a - b + c - d },
  book: { numbers: { a: [65, 99], b: FEW, c: FEW }, answer: ({ a, b, c }) => a - b * c },
  chairs: {
    numbers: { a: FEW, b: [12, 30], c: [11, 40], d: FEW },
    answer: ({ a, b, c, d }) => (a * b + c) / d,
  },
  tank: {
    numbers: { a: [20, 90], b: [12, 20], c: FEW, d: FEW },
    answer: ({ a, b, c, d }) => a + (b - c) * d,
  },
  mangoes: {
    numbers: { a: [35, 90], b: [25, 70], c: FEW, d: FEW },
    answer: ({ a, b, c, d }) => (a + b - c) / d,
  },
  ages: { numbers: { a: [30, 49], b: FEW, c: [11, 20] }, answer: ({ a, b, c }) => a + b + 2 * c },
  fence: { numbers: { a: [25, 60], b: [11, 20], c: FEW }, answer: ({ a, b, c }) => 2 * (a + b) - c },
  boat: { numbers: { a: FEW, b: [11, 30], c: FEW, d: [11, 30] }, answer: ({ a, b, c, d }) => a * b + c * d },
  pencils: {
    numbers: { a: FEW, b: [20, 50], c: FEW, d: [11, 30] },
    answer: ({ a, b, c, d }) => a * b - c * d,
  },
  trees: { numbers: { a: [15, 60], b: [11, 20] }, answer: ({ a, b }) => 5 * a - b },
  rope: { numbers: { a: [50, 98], b: [11, 20] }, answer: ({ a, b }) => a / 2 - b },
  legs: { numbers: { a: [11, 40], b: [12, 30], c: FEW }, answer: ({ a, b, c }) => 2 * a + 4 * (b - c) },
  quiz: { numbers: { a: [20, 40], b: FEW, c: FEW, d: FEW }, answer: ({ a, b, c, d }) => (a - d) * b - d * c },
  rice: { numbers: { a: FEW, b: [40, 99], c: [11, 30] }, answer: ({ a, b, c }) => (b * c) / a },
  bricks: { numbers: { a: [35, 70], b: [35, 70], c: FEW }, answer: ({ a, b, c }) => (a + b) * c },
  shelf: { numbers: { a: [36, 99], b: FEW }, answer: ({ a, b }) => a - a / 3 + b },
  number: { numbers: { a: FEW, b: [11, 40], c: [50, 99] }, answer: ({ a, b, c }) => (c - b) / a },
  fish: { numbers: { a: [35, 99], b: FEW }, answer: ({ a, b }) => (a + b) / 2 },
  shirts: { numbers: { a: [65, 99], b: FEW, c: FEW, d: FEW }, answer: ({ a, b, c, d }) => (a - b * c) / d },
};
