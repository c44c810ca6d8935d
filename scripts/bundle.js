// Joins the modules that `tsc` wrote to lib/ into the files in dist/ that the package runs.
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

/** The command and the library share their files, so that a user's module throws the errors that the command knows. */
const ENTRIES = ["index", "cli/main", "models/local/worker", "studies/translate/inputs/judgement-worker"];
/** Each has scores of small files, which Node would find and compile one by one at every start. */
const BUNDLED = ["zod", "yaml"];

await build({
  input: Object.fromEntries(ENTRIES.map((name) => [name, `./lib/${name}.js`])),
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id) && !BUNDLED.includes(id),
  output: { dir: "dist", cleanDir: true, comments: false },
});
chmodSync("dist/cli/main.js", 0o755);

await build({
  input: "./lib/report/html/explorer/main.js",
  output: { file: "dist/explorer.js", format: "iife", minify: true },
});

// The explorer holds Preact.
const licences = [...BUNDLED, "preact"].map(
  (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
);
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences.join("\n\n"));
