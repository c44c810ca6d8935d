import { buildProgram } from "../lib/cli/program.js";
import { apiPage } from "./api-page.js";
import { commandsPage } from "./commands-page.js";
import { readExports } from "./exports.js";

/** The text of each generated page of the manual, by its path. It is made from the last build. */
export async function generatedPages(): Promise<Record<string, string>> {
  return {
    "docs/reference/commands.md": commandsPage(buildProgram()),
    "docs/reference/api.md": apiPage(await readExports("lib/index.d.ts")),
  };
}
