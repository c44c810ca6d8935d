import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collect, range } from "../../src/collections.js";
import { readTable } from "../../src/data/tables.js";
import { InputError } from "../../src/errors.js";
import { toCsv } from "../../src/report/table-csv.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";

const SHAPE = { required: ["id", "question"], optional: ["option_a"] };
const CLEAN = [
  { id: "007", question: "Moons of Venus?", option_a: "None" },
  { id: "2", question: "猫, ja; «nei»", option_a: "NA" },
];

async function read(name: string, content: string | Uint8Array, shape = SHAPE) {
  return (await collect(readTable(scratchFile(name, content), shape))).map(({ values }) => values);
}

const CSV = 'id,question,option_a\n007,Moons of Venus?,None\n2,"猫, ja; «nei»",NA\n';

test.each([
  ["clean.csv", CSV],
  ["excel.CSV", `\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
  ["mac.csv", CSV.replaceAll("\n", "\r")],
  ["blank-rows.csv", `\n${CSV.replaceAll("\n", "\n,,\n\n")}`],
  ["title.csv", `"Our" quiz, v2\n\n${CSV}`],
  ["headers.csv", CSV.replace("id,question,option_a", "ID, Question ,Option A,,")],
  ["semicolons.csv", 'sep=;\nid;question;option_a\n007;Moons of Venus?;None\n2;"猫, ja; «nei»";NA'],
  ["spaced.csv", 'id, question, option_a\n007, Moons of Venus?, None\n2, "猫, ja; «nei»", NA'],
  ["tabs.tsv", "id\tquestion\toption_a\n007\tMoons of Venus?\tNone\n2\t猫, ja; «nei»\tNA\n"],
  ["lines.jsonl", `\uFEFF${jsonLines(CLEAN).replaceAll("\n", "\r\n \r\n").replaceAll('"id"', '"Id"')}`],
  ["lines.json", jsonLines(CLEAN)],
  ["array.json", `\uFEFF${JSON.stringify(CLEAN, null, 2)}`],
])("%s gives the clean file's rows", async (name, content) => {
  expect(await read(name, content)).toEqual(CLEAN);
});

test("a workbook's table is found behind a cover sheet and a title, with cells as they are shown", async () => {
  expect(await collect(readTable("tests/fixtures/tables/cover-sheet.xlsx", SHAPE))).toEqual([
    { line: 4, values: { id: "007", question: " 猫は? ", option_a: "None" } },
    { line: 6, values: { id: "2", question: "2024-02-01", option_a: "TRUE" } },
  ]);
});

test("Python's NaN and Infinity are null, except inside a text", async () => {
  const line = '{"id": NaN, "question": "a \\"NaN\\" or Infinity", "option_a": [-Infinity]}';
  const row = { id: null, question: 'a "NaN" or Infinity', option_a: [null] };
  for (const [name, text] of [
    ["t.jsonl", line],
    ["t.json", line],
    ["t.json", `[${line}]`],
  ])
    expect(await read(name, text)).toEqual([row]);
});

test("a long CSV keeps its cells and line numbers, although it is parsed in pieces", async () => {
  const questions = range(3000).map((id) => (id % 3 === 0 ? `two\nlines, "${id}"` : "word ".repeat(id % 40)));
  const lines = questions.map(
    (question, id) => `${id},${id % 3 === 0 ? `"${question.replaceAll('"', '""')}"` : question}`,
  );
  const rows = await collect(readTable(scratchFile("t.csv", ["id,question", ...lines].join("\n")), SHAPE));
  expect(rows.map(({ values }) => values.question)).toEqual(questions);
  expect(rows.at(-1).line).toBe(1 + 3000 + 1000);
});

test.each([
  ["t.jsonl", gzipSync("{}"), "a compressed file"],
  ["t.csv", readFileSync("tests/fixtures/tables/formats.xlsx"), "a ZIP archive"],
  ["t.eval", readFileSync("tests/fixtures/inspect/sums.eval"), "a log of inspect_ai"],
  ["t.pq", readFileSync("tests/fixtures/tables/pyarrow.parquet"), "a Parquet file"],
  ["t.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), "a binary file"],
  ["t.csv", Buffer.from("\uFEFFid,question", "utf16le"), "save it as UTF-8"],
  ["t.csv", Buffer.from("id,question\n1,Größe", "latin1"), "save it as UTF-8"],
])("%s that is not UTF-8 is called what it is (%#)", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("pyarrow's Parquet keeps lists, nulls and large integers", async () => {
  expect(
    (await collect(readTable("tests/fixtures/tables/pyarrow.parquet", SHAPE))).map(({ values }) => values),
  ).toEqual([
    { id: 7, question: "猫は?", option_a: ["None", "NA"] },
    { id: "1152921504606846976", question: null, option_a: [] },
  ]);
});

test.each([
  ['1\t"Hi," she said\n2\tb', ['"Hi," she said', "b"]],
  ['1\t"Never closed\n2\tb', ['"Never closed', "b"]],
  ['1\t"Opened here\n2\tand closed here"', ['"Opened here', 'and closed here"']],
  ['1\t"two\nlines ""quoted"""\n2\tb', ['two\nlines "quoted"', "b"]],
])("TSV %j keeps every row", async (rows, questions) => {
  expect((await read("t.tsv", `id\tquestion\n${rows}\n`)).map(({ question }) => question)).toEqual(questions);
});

test("the delimiter and the header are found when no column is required", async () => {
  expect(await read("t.csv", "Title\n\na;b\n1,5;2\n", { required: [], optional: [] })).toEqual([
    { a: "1,5", b: "2" },
  ]);
});

test.each([
  ["t.csv", 'id,question\n1,"two\nlines"\n2,a,b\n', /t\.csv:4: more cells than the header/],
  ["t.csv", 'Title\nid,question\n1,a\n2,"open\n3,b\n', /t\.csv:4: a cell opens with a quotation mark/],
  ["t.csv", "id;text\n1;a\n", /t\.csv: found no header row .* lacks question: id \| text/],
  ["t.csv", "id,question,Question\n1,a,b\n", /t\.csv:1: two columns are called question/],
  ["t.csv", "id,question\n1,a\nEnd of list", /t\.csv:3: the row ends before the column question/],
  ["t.csv", "\n", /t\.csv: the file is empty/],
  ["t.csv", Buffer.from("id,question\n1,été\n", "latin1"), /t\.csv: the file is not UTF-8/],
  ["t.jsonl", '{"id":1,"question":"a"}\n\n{"id":2,"que', /t\.jsonl:3: not valid JSON/],
  ["t.jsonl", '[{"id":1,"question":"a"}]', /t\.jsonl:1: .* end its name in \.json$/],
  ["t.jsonl", '[\n{"id":1,"question":"a"}\n]', /t\.jsonl:1: .* end its name in \.json$/],
  ["t.jsonl", '{\n"id":1,\n"question":"a"\n}', /t\.jsonl:1: this object is spread over several lines/],
  ["t.jsonl", '{"id":1,"question":"a"}\r{"id":2,"question":"b"}\r', /t\.jsonl:1: .* a carriage return alone/],
  ["t.jsonl", '{"id":1}', /t\.jsonl:1: missing question \(found id\)/],
  ["t.jsonl", '{"id":1,"ID":2,"question":"a"}', /t\.jsonl:1: two fields differ only in spelling/],
  ["t.json", '[\n{"id":1,\n"question" "a"}]', /t\.json:3: not valid JSON/],
  ["t.ods", "", /save this sheet as \.xlsx or \.csv/],
  ["t.xlsx", "id,question", /t\.xlsx: /],
  ["t.parquet", "id,question", /t\.parquet: /],
])("%s with %j is refused with its place and cause", async (name, content, message) => {
  const error = await read(name, content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a missing file and a folder are named", async () => {
  await expect(collect(readTable("absent.csv", SHAPE))).rejects.toThrow("absent.csv: no such file");
  await expect(collect(readTable(scratchFolder(), SHAPE))).rejects.toThrow("this is a folder");
});

describe("limits", () => {
  test.each(["csv", "json", "xlsx", "parquet", "jsonl"])(
    "a 600 MB .%s with no line break is refused",
    async (extension) => {
      const path = scratchFile(`t.${extension}`, "");
      truncateSync(path, 600e6);
      await expect(collect(readTable(path, SHAPE))).rejects.toThrow("the limit");
    },
  );

  test("nesting is allowed to 100 levels", async () => {
    const nested = (levels: number) =>
      `{"id":1,"question":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
    expect(await read("t.jsonl", nested(100))).toHaveLength(1);
    for (const levels of [101, 100_000])
      await expect(read("t.jsonl", nested(levels))).rejects.toThrow(/:1: .*100 levels/);
  });
});

describe("properties", () => {
  const seeded = { seed: 6, numRuns: 100 };
  const FORMATS = ["csv", "tsv", "json", "jsonl", "xlsx", "parquet"];
  const piece = fc.oneof(
    fc.constantFrom(...'",;\t\n\u2028 {}[]=\\'),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  async function readOrRefuse(name: string, content: string | Uint8Array) {
    const outcome = await read(name, content).catch((error) => error);
    if (Array.isArray(outcome)) expect(outcome.every((row) => "id" in row && "question" in row)).toBe(true);
    else expect(outcome).toBeInstanceOf(InputError);
  }

  test("any text comes back as it was written", async () => {
    const property = fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 5 }),
      fc.constantFrom(",", ";"),
      async (texts, mark) => {
        const rows = texts.map((question, index) => ({ id: String(index), question }));
        const lines = rows.map(({ id, question }) => `${id}${mark}"${question.replaceAll('"', '""')}"`);
        expect(await read("t.csv", [`id${mark}question`, ...lines].join("\r\n"))).toEqual(rows);
        expect(await read("t.jsonl", jsonLines(rows))).toEqual(rows);
      },
    );
    await fc.assert(property, seeded);
  });

  test("any content is read or refused, and never crashes", async () => {
    const content = fc.oneof(
      fc.uint8Array(),
      text,
      text.map((rest) => `id,question\n${rest}`),
      text.map((rest) => `id\tquestion\n${rest}`),
    );
    const property = fc.asyncProperty(fc.constantFrom(...FORMATS), content, (format, bytes) =>
      readOrRefuse(`t.${format}`, bytes),
    );
    await fc.assert(property, { ...seeded, numRuns: 300 });
  });

  // At a million characters, time that grew with the square of the input would be hours.
  test.each([" ", "*", "[", '"', '" ', ",", '{"a":'])(
    "a million of %j end in a result or a refusal",
    async (unit) => {
      const run = unit.repeat(1e6);
      for (const format of ["csv", "json"]) {
        for (const content of [run, `id,question\n1,${run}x`, `id\tquestion\n1\t"${run}x`])
          await readOrRefuse(`t.${format}`, content);
      }
    },
  );
});

test("text that a spreadsheet would run is written as text", () => {
  expect(toCsv([["=1+1", "@a\nb", -2, "猫"]])).toBe(`\uFEFF"'=1+1","'@a\nb",-2,猫\r\n`);
});

test("a large CSV file gives the same rows and lines when it is streamed", async () => {
  const lines = Array.from(
    { length: 9000 },
    (_, id) => `${id},${id % 7 ? "" : " "}"${'é, ""a""\r\n'.repeat(id % 40)}"`,
  );
  const text = `A title\r\nid,text\r\n${lines.join("\r\n")}\r\n`;
  const read = (content, streams) =>
    collect(readTable(scratchFile("t.csv", content), { required: ["id"], streams }));
  const streamed = await read(text, true);
  expect([streamed.length, streamed[8001].values]).toEqual([9000, { id: "8001", text: 'é, "a"\n' }]);
  expect(JSON.stringify(streamed) === JSON.stringify(await read(text, false))).toBe(true);
  await expect(read(`${text}9000,"open`, true)).rejects.toThrow(`:${text.split("\n").length}: a cell opens`);
});
