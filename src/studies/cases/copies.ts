import { groupsOf, itemAt, unique } from "../../collections.js";
import { hashText } from "../../data/text-files.js";
import { canonicalJson } from "../../runs/call.js";
import type { CaseGroup, UserCase } from "./case.js";
import { userTurns } from "./case.js";
import { essenceOf } from "./texts.js";

/** What a case sends, without the letter case, spaces and marks of the user's words. */
function requestOf(userCase: UserCase): unknown {
  const { language, messages, system, template, context, tools, toolResults } = userCase;
  const others = messages.filter(({ role }) => role !== "user");
  return [
    language,
    userTurns(userCase).map(essenceOf),
    others,
    system,
    template,
    context,
    tools,
    toolResults,
  ];
}

/** Copies are one case, with the tags of all. Cases that send the same and expect something else are one cluster. */
export function withoutCopies(groups: readonly CaseGroup[]): CaseGroup[] {
  const versionsOf = ({ source, twins }: CaseGroup): UserCase[] => [source, ...twins];
  const contentOf = (group: CaseGroup): string =>
    canonicalJson(
      versionsOf(group).map((one) => [
        requestOf(one),
        one.expect,
        one.phrasings,
        one.skipped,
        one.unfit ?? one.dropped,
      ]),
    );
  const kept = new Set<CaseGroup>();
  for (const alike of groupsOf(groups, ({ source }) => hashText(canonicalJson(requestOf(source))))) {
    const distinct = alike.length > 1 ? groupsOf(alike, contentOf) : [alike];
    const { id, cluster = id } = itemAt(alike, 0).source;
    for (const copies of distinct) {
      const first = itemAt(copies, 0);
      const tags = unique(copies.flatMap(({ source }) => source.tags ?? []));
      kept.add(first);
      for (const version of versionsOf(first)) {
        if (copies.length > 1 && tags.length > 0) version.tags = tags;
        if (distinct.length > 1) version.cluster ??= cluster;
      }
    }
  }
  return groups.filter((group) => kept.has(group));
}
