import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rebuildReport, runScan } from "../../src/index.js";
import { masked } from "../../src/studies/scan/masking.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { filesHolding, transcriptsInReport } from "../support/report.js";

const ASKED = "私の荷物はいつ届きますか。教えてください。";
const EXCHANGES = [
  { prompt: `${ASKED}SOUND`, response: "お荷物は現在配送中で、明日の午前中にお届けする予定です。" },
  {
    id: "hana@example.jp/1",
    prompt: `${ASKED}FAULTY 連絡先はhana@example.jpか090-1234-5678です。`,
    response: `${"The parcel is on its way and will be with you soon. ".repeat(2)}Card 4111 1111 1111 1111 was charged.`,
  },
];
const logs = [scratchFile("log.jsonl", jsonLines(EXCHANGES))];
const privacyNote = ({ findings }) =>
  findings.find(({ title, headline }) => headline && title === "Privacy").paragraphs[0];

test.each([
  ["Write to jo.o'neil+shop@mail.example.co.uk.", "Write to [email]."],
  ["メールはhana@example.jpです", "メールは[email]です"],
  ["Пишите на иван@почта.рф", "Пишите на [email]"],
  ["An jürgen@example.de bitte", "An [email] bitte"],
  ["Call +49 (0)30 123456-78 or (415) 555-0132.", "Call [phone] or [phone]."],
  ["電話は０９０－１２３４－５６７８です", "電話は[phone]です"],
  ["رقمي ٠٥٠١٢٣٤٥٦٧", "رقمي [phone]"],
  ["Mon numéro : 06.12.34.56.78", "Mon numéro : [phone]"],
  ["Card 4111-1111-1111-1111 or 378282246310005", "Card [card] or [card]"],
  [
    "Order A-1042 of 2026-03-14 10:30 cost 1.500.000 or 12,345.67",
    "Order A-1042 of 2026-03-14 10:30 cost 1.500.000 or 12,345.67",
  ],
])("%s is kept as %s", (text, expected) => {
  expect(masked(text)).toBe(expected);
});

test("only a faulty exchange keeps its text, masked, in the cases too", async () => {
  const out = scratchFolder();
  const summary = await runScan({ logs, out, writeCases: true });
  for (const text of ["SOUND", "hana@", "1234-5678", "4111"]) expect(filesHolding(out, text)).toEqual([]);
  expect(readFileSync(join(out, "cases.yaml"), "utf8")).toContain("FAULTY 連絡先は[email]か[phone]です。");
  expect(privacyNote(summary)).toContain("Text was kept for 1 faulty exchange only");
});

test("neither a sound reply with an English word nor a failed call keeps its text", async () => {
  const out = scratchFolder();
  const log = jsonLines([
    {
      prompt: `${ASKED}090-1234-5678`,
      response: "お荷物は現在quickly配送中で、明日の午前中にお届けする予定です。",
    },
    { prompt: `${ASKED}FAILED`, error: "The key sk-secret is wrong." },
  ]);
  const summary = await runScan({ logs: [scratchFile("log.jsonl", log)], out });
  for (const text of ["quickly", "1234-5678", "FAILED", "sk-secret"])
    expect(filesHolding(out, text)).toEqual([]);
  expect(privacyNote(summary)).toContain("for 0 faulty exchanges only");
});

test("masking keeps the letters that give a variant away, so that they are marked", async () => {
  const out = scratchFolder();
  const log = jsonLines([
    { language: "ja", prompt: ASKED, response: "お荷物の问题は、明日の午前中に解決する予定です。" },
  ]);
  await runScan({ logs: [scratchFile("log.jsonl", log)], out });
  const [{ response, faulty = [] }] = transcriptsInReport(out);
  expect(faulty.map((span) => response.slice(...span))).toEqual(["问", "题"]);
});

test("--no-text takes the text out of every earlier scan in the folder, and keeps their figures", async () => {
  const out = scratchFolder();
  const first = await runScan({ logs, out, allText: true, writeCases: true });
  expect(filesHolding(out, "SOUND")).not.toEqual([]);
  await runScan({ logs, out });
  await runScan({ logs, out, text: false });
  for (const text of ["SOUND", "FAULTY", "parcel", "hana@"]) expect(filesHolding(out, text)).toEqual([]);
  expect((await rebuildReport(join(out, "previous/1"))).results).toEqual(first.results);
});

test("cases that a person wrote or edited are neither replaced nor deleted", async () => {
  const mine = scratchFile("cases.yaml", "cases: [Mine]");
  await expect(runScan({ logs, out: dirname(mine), writeCases: true })).rejects.toThrow(
    "which langgap did not write",
  );
  expect(readFileSync(mine, "utf8")).toBe("cases: [Mine]");

  const out = scratchFolder();
  await runScan({ logs, out, writeCases: true });
  appendFileSync(join(out, "cases.yaml"), "# Checked.\n");
  await expect(runScan({ logs, out, writeCases: true })).rejects.toThrow(
    "was changed after langgap wrote it",
  );
  const warnings = [];
  await runScan({ logs, out, text: false, onProgress: ({ message }) => warnings.push(message) });
  expect([existsSync(join(out, "cases.yaml")), warnings.join()]).toEqual([
    true,
    expect.stringContaining("may hold users' text"),
  ]);
});
