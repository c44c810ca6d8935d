import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { collect, range } from "../../src/collections.js";
import { readTable } from "../../src/data/tables.js";
import { exportCasesSheet, importCasesSheet, rebuildReport, runProbes } from "../../src/index.js";
import { renderHtml } from "../../src/report/html/page.js";
import { assistant, audit, casesFile, parcels, question, SENTENCES, wordingOf } from "../cases/support.js";
import { loadJson, scratchFile, scratchFolder } from "../support/files.js";
import { HOSTILE, sampleSummary } from "../support/sample-summary.js";
import { scriptedModel } from "../support/scripted.js";
import { BROWSERS } from "./browsers.js";
import { DESK, sharedTab } from "./tab.js";

const PHONE = { width: 390, height: 800 };
const TRACK = {
  name: "track_parcel",
  description: "Says where a parcel is.",
  parameters: { type: "object", properties: { parcel_number: { type: "string" } } },
};

const transcript = (id, more) => ({
  id: String(id),
  language: "en",
  model: "m",
  verdict: "wrong",
  kinds: [],
  prompt: `Question ${id}`,
  response: "An answer.",
  checks: [],
  ...more,
});

/** A page with a table and a chart whose numbers open the label "wrong", and with these transcripts far below. */
async function pageWith(transcripts, more = {}) {
  const summary = sampleSummary();
  const [chart, table] = summary.findings;
  chart.points[0].opens = { labels: ["wrong"] };
  table.links = [[undefined, { labels: ["wrong"] }]];
  Object.assign(summary.findings.at(-1), { transcripts, ...more });
  return scratchFile("report.html", await renderHtml(summary));
}

/** Each is several screens long when it is open. */
const LONG = range(44).map((id) =>
  transcript(id, { response: `Reply ${id}\n`.repeat(90), kinds: [`kind ${id % 4}`, `tag ${id % 2}`] }),
);

/** A run in which a speaker has approved the first case's translation but not its phrasings, and the second wording fails. */
async function reviewedRun() {
  const cases = casesFile(parcels(2, () => ({ tools: [TRACK] })));
  const product = assistant((language, _, { messages }) =>
    wordingOf(messages.at(-1).content) === 1 ? SENTENCES.en : SENTENCES[language],
  );
  const options = { langs: ["de"], phrasings: 3, models: [product] };
  await audit(cases, options);
  const sheet = join(scratchFolder(), "review.xlsx");
  await exportCasesSheet({ cases, sheet, langs: ["de"] });
  const [{ values }] = await collect(readTable(sheet, { required: ["stamp"] }));
  const filled = scratchFile("review.csv", Papa.unparse([{ ...values, verdict: "ok" }]));
  await importCasesSheet({ cases, sheet: filled, reviewer: "Berlin team" });
  const out = scratchFolder();
  await audit(cases, { ...options, out });
  await rebuildReport(out);
  return join(out, "report.html");
}

/** Every reply names its item, and differs from that item's other repeat. The even items fail. */
async function repeatedRun() {
  let calls = 0;
  const model = scriptedModel("m", (prompt) => `Call ${calls++} answers ${prompt}`);
  const probe = {
    name: "echo",
    cases: () =>
      range(20).map((id) => ({
        id: `item ${id}`,
        language: "en",
        messages: [{ role: "user", content: `question ${id}` }],
        data: id,
      })),
    scorers: [(_, { input }) => ({ grades: [{ name: "odd", score: input.data % 2 }] })],
  };
  const out = scratchFolder();
  await runProbes([probe], { models: [model], repeats: 2, temperature: 1, out });
  return out;
}

const reports = {};
beforeAll(async () => {
  reports.long = await pageWith(LONG);
  reports.cases = await reviewedRun();
});

describe.each(Object.keys(BROWSERS))("%s", (name) => {
  const load = sharedTab(name);
  let page;
  const open = async (path, address, viewport) => {
    page = await load(path, address, viewport);
  };
  const rows = () => page.locator(".row");
  const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);
  const address = () => page.evaluate(() => location.hash);
  const scrollToShow = (locator, top) =>
    locator.evaluate((element, to) => scrollBy(0, element.getBoundingClientRect().top - to), top);

  /** Playwright's own click may scroll first, which would hide a jump. */
  const middleOf = (locator) =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  const click = async (locator) => page.mouse.click(...(await middleOf(locator)));
  // Playwright sends Firefox no touches, so there a phone's screen is clicked.
  const tap =
    name === "firefox" ? click : async (locator) => page.touchscreen.tap(...(await middleOf(locator)));

  test.each([
    ["mouse", DESK, click],
    ["touch", PHONE, tap],
    ["keyboard", DESK, (row) => row.press("Enter")],
  ])("a transcript that is opened by %s under an open one stays in view", async (_, viewport, press) => {
    await open(reports.long, "#transcripts", viewport);
    await press(rows().nth(2));
    await page.waitForSelector(".company");
    await scrollToShow(rows().nth(3), 300);
    await press(rows().nth(3));
    await page.waitForSelector(".company:has-text('Reply 3')");
    expect(await topOf(rows().nth(3))).toBeCloseTo(300, -1);

    // At the foot of the screen it would open out of sight.
    await scrollToShow(rows().nth(4), 660);
    await press(rows().nth(4));
    await page.waitForSelector(".company:has-text('Reply 4')");
    expect(await topOf(rows().nth(4))).toBeCloseTo(0, -1);
  });

  test("a long transcript can be closed from its middle, and Next and Previous walk the list", async () => {
    await open(reports.long, "#transcripts");
    await rows().nth(24).click();
    await page.evaluate(() => scrollBy(0, 900));
    expect(await topOf(rows().nth(24))).toBe(0);
    await page.mouse.click(600, 10);
    expect(await page.locator(".company").count()).toBe(0);
    expect(await topOf(rows().nth(24))).toBeGreaterThan(-1);

    await rows().nth(24).click();
    await page.getByRole("button", { name: "Next" }).press("Enter");
    await page.keyboard.press("Enter");
    expect(await page.locator(".company").innerText()).toContain("Reply 26");
    await page.getByRole("button", { name: "Previous" }).click();
    expect(await page.locator(".actions").innerText()).toContain("26 of 44");
    expect(await topOf(rows().nth(25))).toBeCloseTo(0, -1);
  });

  test("a number leads to its transcripts every time, and Back leads to the number", async () => {
    await open(reports.long);
    const heading = page.locator("#transcripts h2");
    const number = page.locator("td a").first();
    const inChart = page.locator(".chart.wide a").first();
    for (const press of [
      () => click(number),
      () => number.press("Enter"),
      () => inChart.dispatchEvent("click"),
      () => click(number),
    ]) {
      await scrollToShow(number, 200);
      await press();
      await expect.poll(async () => Math.abs(await topOf(heading))).toBeLessThan(50);
    }
    await page.evaluate(() => history.back());
    await expect.poll(() => topOf(number)).toBeCloseTo(200, -1);
  });

  test("a search marks its match in each row, with exact matches and replies first", async () => {
    const system = { role: "system", content: `${"Be brief. ".repeat(60)}Ask for a passport.` };
    await open(
      await pageWith([
        transcript("system", { turns: [system, { role: "user", content: "Hello" }] }),
        transcript("prompt", { prompt: "Is my Passport enough?" }),
        transcript("reply", { response: `${"Große Straße. ".repeat(80)}Bring your passport. ${HOSTILE}` }),
        transcript("plain", { response: "Vi har en plan." }),
        transcript("part", { response: "Ett bolån." }),
        transcript("word", { response: "Ett LA\u030aN." }),
        transcript("asked", { prompt: "Får jag ett lån?" }),
      ]),
      "#transcripts",
      PHONE,
    );
    const search = async (query) => {
      await page.fill("[type=search]", query);
      // A mark counts only where it can be seen.
      return rows().evaluateAll((all) =>
        all.map((row) => {
          const mark = row.querySelector("mark");
          const isSeen =
            mark?.getBoundingClientRect().bottom <= mark?.parentElement.getBoundingClientRect().bottom + 1;
          return [row.querySelector(".about").textContent.split(" · ").at(-1), isSeen && mark.textContent];
        }),
      );
    };
    expect(await search("lån")).toEqual([
      ["word", "LA\u030aN"],
      ["part", "lån"],
      ["asked", "lån"],
      ["plain", "lan"],
    ]);
    expect(await search("passport")).toEqual([
      ["reply", "passport"],
      ["prompt", "Passport"],
      ["system", "passport"],
    ]);
    await rows().last().click();
    expect(await page.locator(".company mark:visible").allInnerTexts()).toEqual(["passport"]);
    expect(await search("<img src")).toEqual([["reply", "<img src"]]);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a copied link opens its item after the report is rebuilt with fewer rows in another order", async () => {
    const out = await repeatedRun();
    const report = join(out, "report.html");
    await open(report, "#transcripts?label=failed");
    await rows().nth(5).click();
    const reply = await page.locator(".company .text").last().innerText();
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.getByText("Copied.").waitFor();
    await page.locator("[type=search]").press("Control+v");
    const link = new URL(await page.inputValue("[type=search]"));
    expect(link.pathname).toBe(report);

    const items = join(out, "items.jsonl");
    const lines = readFileSync(items, "utf8").trim().split("\n");
    const rebuildFrom = async (kept) => {
      writeFileSync(items, `${kept.join("\n")}\n`);
      writeFileSync(
        join(out, "run.json"),
        JSON.stringify({ ...loadJson(out, "run.json"), records: kept.length }),
      );
      await rebuildReport(out);
      await open(report, link.hash);
    };
    // The item now passes too, so the link's own filter no longer holds it.
    await rebuildFrom(
      lines
        .slice(2)
        .reverse()
        .map((line) => line.replaceAll('"score":0', '"score":1')),
    );
    expect(await page.locator(".company .text").last().innerText()).toBe(reply);
    expect(await topOf(page.locator(".company"))).toBeLessThan(DESK.height / 2);

    await rebuildFrom(lines.filter((line) => !line.includes(reply)));
    expect(await page.locator(".company").count()).toBe(0);
    expect(await page.getByRole("alert").innerText()).toContain("does not hold the transcript");
  });

  test("replies that share an id have a link each", async () => {
    const namesakes = ["First", "Second", "Second"].map((response) => transcript("same", { response }));
    await open(await pageWith(namesakes), "#transcripts");
    await rows().nth(2).click();
    expect(await rows().nth(2).getAttribute("aria-expanded")).toBe("true");
    await rows().nth(0).click();
    await open(await pageWith(namesakes.toReversed()), await address());
    expect(await page.locator(".company .text").last().innerText()).toBe("First");
  });

  test("arrow keys on the closed Label menu change one filter, in one step for Back", async () => {
    await open(reports.long, "#transcripts");
    const menus = page.locator("[name=label]");
    await menus.first().focus();
    for (const _ of range(3)) await page.keyboard.press("ArrowDown");
    expect(await address()).toBe("#transcripts?label=kind+2");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
    expect(await address()).toBe("#transcripts?label=kind+2&label=tag+0");
    expect(await page.locator("output").innerText()).toBe("11 transcripts");
    await page.evaluate(() => history.go(-2));
    await expect.poll(address).toBe("#transcripts");
  });

  test("a case shows its tools, its back-translation and whether it was reviewed", async () => {
    await open(reports.cases, "#transcripts?language=de&id=c0");
    await rows().first().click();
    const german = page.locator(".exchange").first();
    expect(await german.innerText()).toContain("translation reviewed by Berlin team");
    expect(await german.locator("[lang=en]").allInnerTexts()).toEqual([question(100)]);
    await german.getByText("track_parcel").first().click();
    expect(await german.innerText()).toMatch(/Says where a parcel is.*"parcel_number"/s);

    await open(reports.cases, "#transcripts?language=de&id=c0+(wording+3)");
    await rows().first().click();
    const phrased = page.locator(".exchange").first();
    expect(await phrased.innerText()).toContain("translation not reviewed by a speaker");
    expect(await phrased.locator("[lang=en]").allInnerTexts()).toEqual([question(100)]);
  });

  test("a case's phrasings stand together, also those that the filter leaves out", async () => {
    await open(reports.cases, "#transcripts?language=de&label=failed");
    await rows().first().click();
    const phrasings = page.locator(".phrasings a");
    expect(await phrasings.allInnerTexts()).toEqual([
      expect.stringMatching(/^✓.*\sWo ist das Paket mit der Nummer 100/s),
      expect.stringMatching(/^✗.*\sGuten Morgen\. Wo ist das Paket mit der Nummer 100/s),
      expect.stringMatching(/^✓.*\sHallo ihr! Wo ist das Paket mit der Nummer 100/s),
    ]);
    await phrasings.last().click();
    expect(await page.locator(".exchange").first().innerText()).toContain("Hallo ihr!");
    expect(await rows().count()).toBe(3);
  });

  test("four candidates stand side by side under their source, and the chosen one is marked", async () => {
    const exchange = (text) => ({ prompt: "", response: null, fields: [{ name: "question", text }] });
    const twin = { language: "en", heading: "Source", checks: [], ...exchange("Why?") };
    const candidates = ["sound", "tied", "chosen", "damaged"].map((verdict, index) =>
      transcript("q", {
        model: `m${index}`,
        heading: `m${index}`,
        verdict,
        isChosen: verdict === "chosen",
        twin,
        ...exchange("Hvorfor? ".repeat(9 * index + 1)),
      }),
    );
    await open(await pageWith(candidates, { sideBySide: true }), "#transcripts");
    await rows().nth(1).click();
    const [source, ...columns] = await page.locator(".exchange").evaluateAll((all) =>
      all.map((one) => ({
        heading: one.querySelector("h3").textContent,
        top: one.querySelector(".text").getBoundingClientRect().top,
        isOutlined: getComputedStyle(one).outlineStyle !== "none",
      })),
    );
    const { top } = columns[0];
    expect(top).toBeGreaterThan(source.top);
    expect(columns).toEqual([
      { heading: "m0", top, isOutlined: false },
      { heading: "m1", top, isOutlined: false },
      { heading: "★ m2", top, isOutlined: true },
      { heading: "m3", top, isOutlined: false },
    ]);
  });

  test("paper lists the transcripts that it counts, or says how many it lists", async () => {
    const printed = async () => {
      await page.evaluate(() => {
        // Firefox cannot be told to emulate paper, so its rules are switched on.
        for (const rule of document.styleSheets[0].cssRules)
          if (rule.conditionText === "print") rule.media.mediaText = "all";
        dispatchEvent(new Event("beforeprint"));
      });
      return [
        await page.locator(".row:visible").count(),
        (await page.locator(".status").allInnerTexts()).join().trim(),
      ];
    };
    await open(reports.long, "#transcripts?label=wrong");
    expect(await printed()).toEqual([44, "44 transcripts Filtered by wrong."]);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    expect(await rows().count()).toBe(25);
    await open(await pageWith(range(130).map((id) => transcript(id))));
    expect(await printed()).toEqual([100, "130 transcripts The first 100 are listed."]);
  });
});
