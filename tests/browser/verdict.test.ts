import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runAudit } from "../../src/index.js";
import { scratchFolder } from "../support/files.js";
import { gatedRun, LOST_IN_JAPANESE, NEARLY_EQUAL } from "../support/gated-runs.js";
import { scriptedModel } from "../support/scripted.js";
import { BROWSERS, openPage } from "./browsers.js";

const SCREEN = { width: 1200, height: 800 };

const runs = {};
beforeAll(async () => {
  runs.ready = await gatedRun([NEARLY_EQUAL()]);
  runs.twoModels = await gatedRun([NEARLY_EQUAL(), LOST_IN_JAPANESE()]);
  const models = ["a-maker/a-model-with-a-long-name-7B-Instruct", "other"].map((label) =>
    scriptedModel(label, () => "42"),
  );
  runs.manyAbilities = { out: scratchFolder() };
  await runAudit({
    models,
    langs: ["de"],
    probes: ["all"],
    level: 2,
    limit: 6,
    within: 10,
    ...runs.manyAbilities,
  });
  runs.remedied = await gatedRun([LOST_IN_JAPANESE()], { try: ["pin-language"] });
});

describe.each(Object.keys(BROWSERS))("%s", (name) => {
  let browser;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
  });
  afterAll(() => browser?.close());

  async function open({ out }) {
    const { page } = await openPage(browser, join(out, "report.html"));
    await page.setViewportSize(SCREEN);
    return page;
  }

  test("a language that is ready has no second verdict anywhere on the page", async () => {
    expect(runs.ready.summary.results.cards[0].finding).toBe("not enough evidence");
    const page = await open(runs.ready);
    expect(await page.locator(".verdict").allInnerTexts()).toEqual(Array(4).fill("✓ Ready"));
    expect(await page.locator("body").innerText()).not.toMatch(/too few items|not enough evidence/i);
  });

  test("the model that fails the gate is on the first screen, in red", async () => {
    const page = await open(runs.twoModels);
    expect(await page.locator(".conclusion.bad").innerText()).toBe(
      "shaky is not ready in Japanese. The gate failed.",
    );
    const row = page.locator(".overview tr", { has: page.locator(".verdict.bad") });
    expect(await row.innerText()).toMatch(/^Japanese\s+shaky\s+✗ Not ready/);
    const { y, height } = await row.boundingBox();
    expect(y + height).toBeLessThan(SCREEN.height);
  });

  test("many abilities and long names do not squeeze the first table", async () => {
    const page = await open(runs.manyAbilities);
    const { width, height } = await page.locator(".overview tbody tr").first().boundingBox();
    expect([width < SCREEN.width, height < SCREEN.height / 2]).toEqual([true, true]);
  });

  test("a loss has one range", async () => {
    const page = await open(runs.twoModels);
    const ranges = (await page.locator("body").innerText()).match(/(?<=-40\.0\s)\[.*?\]/g);
    expect([ranges.length > 1, new Set(ranges).size]).toEqual([true, 1]);
    const gateRow = page.locator("#what-the-gate-went-by tr", { hasText: "shaky in Japanese" });
    expect((await gateRow.innerText()).match(/\d+\.\d/g)).toEqual([
      "40.0",
      expect.stringMatching(/^2\d|^3\d/),
    ]);
  });

  test("failed calls go by that name, and no word of the trade goes unexplained", async () => {
    const page = await open(runs.remedied);
    const headings = await page.locator("thead th").allInnerTexts();
    expect(headings.filter((text) => text.startsWith("Failed"))).toEqual(["Failed calls"]);
    const text = (await page.locator("header, main").allTextContents()).join().replace(/\S{80,}/g, "");
    expect(text).not.toMatch(/flipped|did not choose/i);
    expect(text).toContain("two thirds are held out to measure it");
  });
});
