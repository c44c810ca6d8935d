import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { attributeReason, selectTranslations } from "../../src/index.js";
import { jsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { englishFile, englishItem, inNorwegian } from "../translate/support.js";
import { BROWSERS, openPage } from "./browsers.js";

/** Swahili is 40 points behind. The English question wins back `understanding` of them, and the trace 2. */
function conditions(understanding) {
  const gains = { Base: 0, "w/ T": 2, "w/ U": understanding, "w/ U+T": understanding + 2 };
  return Object.fromEntries(Object.entries(gains).map(([name, gain]) => [name, { en: 90, sw: 50 + gain }]));
}

const MEANS = { small: { Sums: conditions(30), Proofs: conditions(24), Riddles: conditions(8) } };

const MODELS = ["ant", "bee", "cod", "doe"];
const [CLEAR, TIED, DOUBTFUL, FAILED] = range(4);

/** What every other judge gives a translator on each of those items. Each gives its own a 5. */
const RATINGS = { ant: [5, 5, 3, 5], bee: [4, 5, 2, 4], cod: [4, 4, 2, 4], doe: [3, 3, 1, 5] };

function judgements() {
  const folder = scratchFolder();
  for (const translator of MODELS) {
    for (const judge of MODELS) {
      const rows = RATINGS[translator].map((rating, number) => {
        const item = englishItem(number);
        const hasFailed = translator === "doe" && number === FAILED;
        return {
          id: item.sample_id,
          score: judge === translator ? 5 : rating,
          norwegian_data: { ...item, ...(hasFailed ? { Score: 0 } : inNorwegian(item, translator)) },
        };
      });
      writeFileSync(join(folder, `comparison_dev_${translator}_by_${judge}.jsonl`), jsonLines(rows));
    }
  }
  return [folder];
}

const reports = {};
beforeAll(async () => {
  const runs = {
    attribution: (out) => attributeReason({ mean: scratchFile("mean.json", JSON.stringify(MEANS)), out }),
    selection: (out) => selectTranslations({ judgements: judgements(), out }),
    sourced: (out) =>
      selectTranslations({ judgements: judgements(), source: [englishFile(4)], langs: ["nb"], out }),
  };
  for (const [name, run] of Object.entries(runs)) {
    const out = scratchFolder();
    await run(out);
    reports[name] = join(out, "report.html");
  }
});

describe.each(Object.keys(BROWSERS))("%s", (name) => {
  let browser;
  const pages = {};
  beforeAll(async () => {
    browser = await BROWSERS[name]();
    for (const [report, path] of Object.entries(reports))
      pages[report] = (await openPage(browser, path)).page;
  });
  afterAll(() => browser?.close());

  /** The text of each exchange that an item opens with, by its heading's first word. */
  async function opened(page, number) {
    const { sample_id: id } = englishItem(number);
    await page.evaluate((hash) => location.assign(hash), `#transcripts?${new URLSearchParams({ id })}`);
    await expect
      .poll(() => page.locator(".row").allInnerTexts())
      .toEqual(MODELS.map(() => expect.stringContaining(id)));
    await page.locator(".row").first().click();
    await page.waitForSelector(".exchange");
    const texts = await page.locator(".exchange").allInnerTexts();
    const nameIn = (text) => /ant|bee|cod|doe|Source/.exec(text)[0];
    return Object.fromEntries(texts.map((text) => [nameIn(text), text.replace(/\s+/g, " ")]));
  }

  test("an attribution opens with its conclusion, and names all three stages", async () => {
    const [conclusion, shares] = await pages.attribution.locator(".answer p").allInnerTexts();
    expect(conclusion).toMatch(/lies in understanding, in 2 of 3 .* small on Riddles it lies in reasoning/);
    expect(shares).toMatch(/20.0% to 75.0% .* generation for 5.0% and reasoning for 20.0% to 75.0%/);
    expect(await pages.attribution.locator("main").innerText()).not.toMatch(/unexplained/i);
  });

  test("an attribution without --weighting does not say that it is weighted", async () => {
    const text = await pages.attribution.locator("main").innerText();
    expect(text).toContain("An effect counts in full");
    expect(text).not.toMatch(/weight/i);
  });

  test("a selection opens with the set and the best translator, who heads the first table", async () => {
    const answer = await pages.selection.locator(".answer p").allInnerTexts();
    expect(answer[0]).toBe("4 of 4 items made the set, and 1 of them is doubtful.");
    expect(answer[1]).toMatch(/^The judges rate ant highest/);
    expect(await pages.selection.locator("main tbody tr").first().innerText()).toMatch(/^\s*ant\s+best/);
  });

  test("a tie has one chosen candidate, and says who tied and what settled it", async () => {
    const { ant, bee, cod } = await opened(pages.selection, TIED);
    expect(ant).toMatch(/Tied .* as well as bee\. A seeded draw chose/);
    expect(bee).toMatch(/Tied .* as well as ant\. A seeded draw chose/);
    expect([ant, bee].filter((text) => text.includes("chose this one"))).toHaveLength(1);
    expect(cod).toContain("not chosen");
    expect(cod).not.toContain("Tied");
  });

  test("a doubtful item says why, and a sound one says nothing", async () => {
    expect((await opened(pages.selection, DOUBTFUL)).ant).toContain(
      "Doubtful It is rated 3.00, which is below 4.",
    );
    expect(Object.values(await opened(pages.selection, CLEAR)).join()).not.toMatch(/Doubtful|Tied/);
  });

  test("a rating that does not count is marked, with the reason", async () => {
    const { ant, doe } = await opened(pages.selection, FAILED);
    expect(ant).toContain("ant: 5, not counted The judge wrote this translation.");
    expect(ant.match(/not counted/g)).toHaveLength(1);
    expect(doe.match(/5, not counted There was no translation to rate/g)).toHaveLength(4);
  });

  test("the ratings of a translation that does not exist are in no cell of the matrix", async () => {
    const row = pages.selection.locator("#how-each-judge-rates-each-translator .scroll tbody tr", {
      hasText: "doe",
    });
    // (3 + 3 + 1) / 3, and its own 5.
    expect((await row.locator("td").allInnerTexts()).sort()).toEqual(["2.33", "2.33", "2.33", "5.00"]);
  });

  test("the source is promised only where it is shown", async () => {
    const noteOf = (page) => page.locator("#transcripts > .note").innerText();
    expect(await noteOf(pages.selection)).not.toMatch(/source|prompts/);
    expect(await noteOf(pages.sourced)).toContain("with its source");
    expect((await opened(pages.sourced, CLEAR)).Source).toContain(englishItem(CLEAR).question);
  });
});
