import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { scratchFile } from "../support/files.js";
import { BROWSERS, openPage } from "./browsers.js";

export const DESK = { width: 1200, height: 800 };

/**
 * Gives a suite one tab of a browser, since a new tab takes longer than most tests. The function that it returns loads
 * a report there. An error in the page, or a request for anything else, fails the test.
 */
export function sharedTab(name) {
  let browser;
  let tab;
  let loads = 0;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
    tab = await openPage(browser, scratchFile("blank.html", "<!doctype html><meta charset=utf-8>"), {
      hasTouch: true,
    });
  });
  afterAll(() => browser?.close());
  afterEach(() => expect(tab.problems.splice(0)).toEqual([]));

  return async (path, address = "", viewport = DESK) => {
    const { page } = tab;
    if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
    // An address that differed only after its "#" would not load the page anew.
    await page.goto(`${pathToFileURL(path).href}?${loads++}${address}`);
    await page.waitForSelector(".explorer output");
    return page;
  };
}
