import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { runGap } from "../../src/index.js";
import { renderHtml } from "../../src/report/html/page.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { sampleSummary } from "../support/sample-summary.js";
import { BROWSERS, openPage } from "./browsers.js";

/** A4, less its margins. */
const PAPER = { width: 700, height: 1000 };
const PHONES = [
  { width: 390, height: 800 },
  { width: 800, height: 390 },
];
const POINTS_PER_PIXEL = 0.75;
const ROWS = 60;
const JUDGES = range(14).map((judge) => `Maker-Model-${judge}-405B-Instruct`);

/** Long and wide. Each figure is the place of its row and column. */
const FIGURES = {
  type: "table",
  title: "Figures",
  columns: [{ name: "Model" }, { name: "Language" }, ...JUDGES.map((name) => ({ name, unit: "integer" }))],
  rows: range(ROWS).map((row) => [
    `model-${row}`,
    "Portuguese",
    ...JUDGES.map((_, column) => 100 * row + column),
  ]),
};

const WORDS = {
  type: "table",
  title: "Words",
  columns: [{ name: "Case" }, { name: "Tags" }, { name: "What was found" }, { name: "Address" }],
  rows: [
    ["late", "conversation", "It answers in another language. ".repeat(12), `https://${"x".repeat(200)}`],
  ],
};

/** Each language gets so many of 20 items right. */
async function gapReport(right) {
  const rows = Object.entries(right).flatMap(([language, count]) =>
    range(20).map((id) => ({ id, language, score: Number(id < count) })),
  );
  const out = scratchFolder();
  await runGap({ scores: [scratchFile("scores.jsonl", jsonLines(rows))], out });
  return join(out, "report.html");
}

const reports = {};
beforeAll(async () => {
  reports.tables = scratchFile(
    "report.html",
    await renderHtml({ ...sampleSummary(), findings: [FIGURES, WORDS] }),
  );
  reports.level = await gapReport({ en: 20, de: 20, ja: 20 });
  reports.apart = await gapReport({ en: 20, de: 20, ja: 10 });
});

describe.each(Object.keys(BROWSERS))("%s", (name) => {
  let browser;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
  });
  afterAll(() => browser?.close());

  describe("on paper", () => {
    let page;
    beforeAll(async () => {
      ({ page } = await openPage(browser, reports.tables));
      await page.setViewportSize(PAPER);
      // Firefox cannot be told to emulate paper, so its rules are switched on.
      await page.evaluate(() => {
        for (const rule of document.styleSheets[0].cssRules)
          if (rule.conditionText === "print") rule.media.mediaText = "all";
      });
    });

    test("no table is smaller than 8 pt, or wider than the page", async () => {
      const cells = await page.evaluate(() =>
        [...document.querySelectorAll("th, td")]
          .filter((cell) => cell.checkVisibility())
          .map((cell) => [
            Number.parseFloat(getComputedStyle(cell).fontSize),
            cell.getBoundingClientRect().right,
          ]),
      );
      expect(Math.min(...cells.map(([size]) => size)) * POINTS_PER_PIXEL).toBeGreaterThanOrEqual(8);
      expect(Math.max(...cells.map(([, right]) => right))).toBeLessThanOrEqual(PAPER.width);
    });

    test("every figure is printed once, under its heading and beside its row's names", async () => {
      const printed = await page.evaluate(() =>
        [...document.querySelectorAll("#figures td.number")]
          .filter((cell) => cell.checkVisibility())
          .map((cell) => {
            const names = [...cell.parentElement.querySelectorAll(".wide")].map((one) => one.textContent);
            const heading = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
            return [...names, heading, cell.textContent.replace(",", "")].join(" ");
          }),
      );
      const expected = range(ROWS).flatMap((row) =>
        JUDGES.map((judge, column) => `model-${row} Portuguese ${judge} ${100 * row + column}`),
      );
      expect(printed.sort()).toEqual(expected.sort());
    });

    test("an ordinary word is not broken", async () => {
      const lines = await page.getByText("conversation").evaluate((word) => word.getClientRects().length);
      expect(lines).toBe(1);
    });
  });

  test.each(PHONES)("at $width by $height, a far cell keeps its heading and its row's name", async (size) => {
    const { page } = await openPage(browser, reports.tables);
    await page.setViewportSize(size);
    const seen = await page.evaluate(() => {
      const table = document.querySelector("#figures table");
      const cell = [...table.rows[40].cells].at(-1);
      cell.scrollIntoView({ block: "center", inline: "end" });
      const { right, top, height } = cell.getBoundingClientRect();
      const heading = table.rows[0].getBoundingClientRect();
      const textAt = (x, y) => document.elementFromPoint(x, y)?.closest("th, td")?.textContent;
      return [
        textAt(right - 10, heading.bottom - 10),
        textAt(30, top + height / 2),
        textAt(right - 10, top + height / 2),
      ];
    });
    expect(seen).toEqual([JUDGES.at(-1), expect.stringContaining("model-39"), "3,913"]);
    expect(await page.locator("#figures table:visible").count()).toBe(1);
  });

  test("a chart whose points all coincide is left out, with its heading and its link", async () => {
    const mentions = async (report) => {
      const { page } = await openPage(browser, report);
      return page.locator("h2, nav a").filter({ hasText: "Gap to English" }).count();
    };
    expect([await mentions(reports.level), await mentions(reports.apart)]).toEqual([0, 2]);
  });
});
