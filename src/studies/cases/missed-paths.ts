import { InputError } from "../../errors.js";
import type { ItemRecord } from "../../runs/records.js";
import type { RunFolder } from "../../runs/run-folder.js";
import type { CaseFields } from "./probe.js";

/** The paths under an application's `reply`, each with the check that needs it. */
const CHECK_OF_PATH = { sources: "sources", toolCalls: "tool" } as const;

type Path = keyof typeof CHECK_OF_PATH;

async function isMissed(folder: RunFolder<unknown>, label: string, path: Path): Promise<boolean> {
  let isExpected = false;
  for await (const record of folder.records<ItemRecord & CaseFields>()) {
    if (record.model !== label || record.status !== "answered") continue;
    if (record[path]?.length) return false;
    if (record.expected?.[CHECK_OF_PATH[path]]?.length) isExpected = true;
  }
  return isExpected;
}

/**
 * One reply may rightly have no sources or calls, so a mistyped path shows only when no reply of a run has any.
 * Its cases would otherwise all be failed for the application's fault.
 */
export async function refuseMissedPaths(folder: RunFolder<unknown>): Promise<void> {
  for (const { label } of folder.manifest.models.filter(({ application }) => application))
    for (const path of Object.keys(CHECK_OF_PATH) as Path[])
      if (await isMissed(folder, label, path))
        throw new InputError(
          `Some cases expect ${path === "sources" ? "sources" : "a tool call"}, and no reply of ${label} has any, in any language. ` +
            `Check reply.${path} in its config. If that is right, this part of the application is not working at all.`,
        );
}
