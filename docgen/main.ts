import { writeFile } from "node:fs/promises";
import { generatedPages } from "./pages.js";

for (const [path, text] of Object.entries(await generatedPages())) {
  await writeFile(path, text);
  console.log(`Wrote ${path}.`);
}
