import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const MANUAL = readdirSync("docs", { recursive: true }).map((name) => join("docs", name));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL].filter((path) => path.endsWith(".md"));

function anchorsOf(path) {
  const headings = [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the docs leads to a file, and to a heading that it has", () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
      ([, file, anchor]) => ({
        page,
        path: file ? join(dirname(page), file) : page,
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(100);
  const isBroken = ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
});

test("the index links to every page of the manual", () => {
  const index = readFileSync("docs/README.md", "utf8");
  const pages = MANUAL.filter((path) => path.endsWith(".md")).map((path) => relative("docs", path));
  expect(pages.length).toBeGreaterThan(30);
  expect(pages.filter((page) => page !== "README.md" && !index.includes(`](${page})`))).toEqual([]);
});

test("every page that a message or a comment in src/ names exists", () => {
  const sources = readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const named = sources.flatMap(
    (name) => readFileSync(join("src", name), "utf8").match(/\bdocs\/[\w/-]+\.md\b/g) ?? [],
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});
