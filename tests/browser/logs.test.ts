import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { range } from "../../src/collections.js";
import { ASKED, assistant, EN, JA, scan, user } from "../scan/support.js";
import { scratchFile } from "../support/files.js";
import { BROWSERS } from "./browsers.js";
import { sharedTab } from "./tab.js";

const DE = "Ihr Paket ist unterwegs und wird morgen früh bei Ihnen sein.";
const REFUSAL = "申し訳ありませんが、その件にはお答えできません。";
const WITH_ASIDE = "Please call us on 090-1234-5678 (free of charge) if the parcel does not come.";
const PRICE = "Der Expressversand kostet bei uns 12,50 €.";

const japanese = (id, response, more) => ({ id, language: "ja", prompt: ASKED, response, ...more });
const german = (response) => ({ language: "de", prompt: "Wo ist mein Paket?", response });

/** Japanese has 6 faulty replies of 10, and German 11 of 40: fewer by share, and more by count. */
const LOG = [
  ...range(39).map((index) => german(index < 10 ? EN : DE)),
  {
    id: "price",
    language: "de",
    messages: [
      { role: "system", content: "Express costs $12.50." },
      user("Was kostet der Expressversand?"),
      assistant(`${DE}\n${PRICE}`),
    ],
  },
  japanese("lines", [JA, JA, WITH_ASIDE, JA, JA, EN, JA].join("\n")),
  japanese("script", "お荷物は現在доставка中で、明日の午前中にお届けする予定です。"),
  japanese("refusal", REFUSAL + JA),
  japanese("loop", JA.repeat(20)),
  japanese("cut", `${JA}配達員が`, { finish_reason: "length" }),
  japanese("call", undefined, { error: "The key sk-secret is wrong." }),
  japanese("word", "お荷物は現在quickly配送中で、明日の午前中にお届けする予定です。"),
  ...range(3).map((index) => japanese(`sound ${index}`, JA)),
].map((reply) => ({ date: "2026-03-01", ...reply }));

const reports = {};
beforeAll(async () => {
  const words = scratchFile("words", "quickly\n");
  const options = {
    usual: { maxFaults: 5 },
    bare: { text: false },
    whole: { allText: true },
    published: { rules: "published", words },
  };
  for (const [name, chosen] of Object.entries(options))
    reports[name] = join((await scan(LOG, chosen)).out, "report.html");
});

/** In the page: for each rate of a table that is not `nothing`, the ids of the replies that it opens. */
async function followRates([title, nothing]) {
  const section = [...document.querySelectorAll("main > section")].find(
    (one) => one.firstChild.textContent === title,
  );
  const [{ cells: headings }, ...rows] = section.querySelector("table").rows;
  const opened = {};
  for (const cell of rows.find(({ textContent }) => textContent.includes("Japanese")).cells) {
    const column = headings[cell.cellIndex].textContent;
    if (!(cell.textContent.includes("%") || column === "Rate") || cell.textContent.startsWith(nothing))
      continue;
    const link = cell.querySelector("a");
    link?.click();
    await new Promise((done) => setTimeout(done, 20));
    const abouts = link ? [...document.querySelectorAll(".row .about")] : [];
    opened[column] = abouts.map(({ textContent }) => textContent.split(" · ").at(-1)).sort();
  }
  return opened;
}

describe.each(Object.keys(BROWSERS))("%s", (name) => {
  const load = sharedTab(name);
  let page;
  const open = async (report) => {
    page = await load(reports[report]);
  };

  test("no faulty reply is green or labelled as passed", async () => {
    await open("usual");
    expect(await page.locator("[name=label]").textContent()).not.toContain("passed");
    const tags = await page.locator(".row .tag").evaluateAll((all) => all.map(({ className }) => className));
    expect(tags).toEqual([...Array(17).fill("tag bad"), "tag unsure"]);
  });

  test("the first table ranks the languages by their share of replies with any fault", async () => {
    await open("usual");
    const rows = await page.locator("main table").first().locator("tr").allInnerTexts();
    expect(
      rows.map((row) =>
        row
          .trim()
          .split(/\s*\t\s*/)
          .slice(0, 4),
      ),
    ).toEqual([
      ["Language", "Any fault", "Faulty", "Replies"],
      ["Japanese", "60.0%", "6", "10"],
      ["German", "27.5%", "11", "40"],
    ]);
  });

  test.each(["usual", "bare"])("every rate opens its replies in a %s scan", async (report) => {
    await open(report);
    const anyFault = { "Any fault": ["call", "cut", "lines", "loop", "refusal", "script"] };
    const eachFault = {
      "Any wrong line": ["lines"],
      "Stray script": ["script"],
      "English word": ["word"],
      Refused: ["refusal"],
      Looping: ["loop"],
      "Cut off": ["cut"],
      "Failed calls": ["call"],
    };
    const follow = (title) => page.evaluate(followRates, [title, "0.0%"]);
    expect(await follow("By the user's language")).toEqual(eachFault);
    expect(await follow("Faults by language")).toEqual(anyFault);
    expect(await follow("By day")).toEqual({ ...anyFault, ...eachFault });
    expect(await follow("Replies with every line in the wanted language")).toEqual({ Share: ["lines"] });
    if (report === "usual")
      expect(await follow("The rates that the gate went by")).toEqual({ Rate: ["lines", "script"] });
  });

  test("the published pass rates open the replies that did not pass, with their lines marked", async () => {
    await open("published");
    expect(await page.evaluate(followRates, ["Pass rates", "100.0%"])).toEqual({
      Lines: ["lines"],
      Words: ["word"],
    });
    await page.evaluate(() => location.assign("#transcripts?id=lines"));
    await expect
      .poll(() => page.locator(".row .about").allInnerTexts())
      .toEqual([expect.stringContaining("lines")]);
    await page.locator(".row").click();
    expect((await page.locator(".company mark").allInnerTexts()).at(-1)).toBe(EN);
  });

  test("what is at fault is marked in place, in the row and in the reply, and stays masked", async () => {
    await open("usual");
    const expected = {
      lines: [WITH_ASIDE.replace("090-1234-5678", "[phone]"), EN],
      script: ["доставка"],
      refusal: [REFUSAL],
      loop: [JA.repeat(19)],
      cut: ["配達員が"],
      price: [PRICE],
    };
    for (const [id, marks] of Object.entries(expected)) {
      const row = page.locator(".row", { hasText: new RegExp(`· ${id}$`) });
      await row.dispatchEvent("click");
      expect(await page.locator(".company .reply mark").allTextContents()).toEqual(marks);
      expect(await row.locator("mark").first().textContent()).toContain(marks[0].slice(0, 20));
    }
    await page.locator(".row", { hasText: /· call$/ }).click();
    expect(await page.locator(".company").innerText()).not.toContain("sk-secret");
  });

  test("an English word is marked where the text of sound replies was kept", async () => {
    await open("whole");
    expect(
      await page
        .locator(".row", { hasText: /· word$/ })
        .locator("mark")
        .innerText(),
    ).toBe("quickly");
  });
});
