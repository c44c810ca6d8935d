import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { apiPage } from "../docgen/api-page.js";
import { commandsPage } from "../docgen/commands-page.js";
import { readExports } from "../docgen/exports.js";
import { generatedPages } from "../docgen/pages.js";
import { buildProgram } from "../lib/cli/program.js";
import { scratchFolder } from "./support/files.js";

const COMMANDS = "docs/reference/commands.md";
const API = "docs/reference/api.md";

let pages: Record<string, string>;
beforeAll(async () => {
  pages = await generatedPages();
});

function sectionOf(page: string, heading: string): string {
  return page.split(/^(?=#+ )/m).find((section) => section.startsWith(`${heading}\n`)) ?? "";
}

test.each([COMMANDS, API])("%s is current; if not, run npm run docs", (path) => {
  expect(readFileSync(path, "utf8")).toBe(pages[path]);
});

test("every flag is named in its command's section, and described on the page", () => {
  const page = pages[COMMANDS];
  const flagsUnder = (command, name) => [
    ...command.options.map(({ long }) => ({ name, long })),
    ...command.commands.flatMap((child) => flagsUnder(child, `${name} ${child.name()}`)),
  ];
  const flags = flagsUnder(buildProgram(), "langgap").filter(({ long }) => long !== "--version");
  expect(flags.length).toBeGreaterThan(500);
  const missing = flags.filter(({ name, long }) => {
    const section = sectionOf(page, `## ${name}`);
    const row = new RegExp(`^\\| \`${long}( .*?)?\` \\| \\S`, "m");
    const isShared = section.includes(`\`${long}\``) && row.test(page.split("## Shared flags")[1]);
    return !row.test(section) && !isShared && !section.includes(`\`${long}\` for `);
  });
  expect(missing).toEqual([]);
});

test("every name in src/index.ts has a section", () => {
  const lists = [...readFileSync("src/index.ts", "utf8").matchAll(/\{(.*?)\}/gs)];
  const names = lists.flatMap(([, list]) => list.match(/\w+(?=\s*(,|$))/g));
  expect(names.length).toBeGreaterThan(100);
  const hasSection = (name) => new RegExp(`^### (type )?${name}\n\n\\S`, "m").test(pages[API]);
  expect(names.filter((name) => !hasSection(name))).toEqual([]);
});

test("a flag's row has its default and its choices, and an option's its type", () => {
  const section = sectionOf(pages[COMMANDS], "## langgap audit");
  expect(section).toMatch(/`--size <size>`.*quick, standard or thorough.*The default is `standard`/);
  expect(section).toMatch(/`--out <dir>`.*The default is `runs\/audit`/);
  expect(sectionOf(pages[API], "### runQuiz")).toMatch(/\| `shots` \| `number` \| How many solved examples/);
});

test("a flag without help is refused", () => {
  const program = buildProgram();
  program.commands[0].option("--unexplained");
  expect(() => commandsPage(program)).toThrow("langgap audit --unexplained has no help");
});

test.each([
  ["export declare function bare(): void;", "bare is exported, and has no doc comment"],
  [
    `export declare const SOME_OPTIONS: { size: number };
     /** Runs. */
     export declare function run(options: typeof SOME_OPTIONS): void;`,
    "The option size of run has no help",
  ],
])("an export or an option without a description is refused", async (declarations, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "code.js"), 'export const SOME_OPTIONS = { size: { kind: "number" } };');
  writeFileSync(join(folder, "code.d.ts"), declarations);
  writeFileSync(
    join(folder, "index.d.ts"),
    `export { ${/function (\w+)/.exec(declarations)[1]} } from "./code.js";`,
  );
  const exports = await readExports(join(folder, "index.d.ts"));
  expect(() => apiPage(exports)).toThrow(message);
});
