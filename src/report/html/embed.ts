import { gzipSync } from "node:zlib";
import { unique } from "../../collections.js";
import { languageName, textDirection } from "../../language/codes.js";
import { addressOf, isSelected } from "../filter.js";
import type { Transcripts } from "../findings.js";
import type { Exchange, Facets } from "../transcript.js";
import type { ExplorerData } from "./explorer/data.js";
import type { Href } from "./table.js";

/** Most of the gain, in a third of the time. */
const COMPRESSION = 3;

/** The explorer's data, as gzipped JSON in base64. Twins and tools are given by their place, so no text is stored twice. */
export function embedded({ transcripts, omitted = [], sideBySide = false }: Transcripts): string {
  const places = new Map<Exchange, number>(transcripts.map((one, place) => [one, place]));
  for (const { twin } of transcripts) if (twin && !places.has(twin)) places.set(twin, places.size);
  const exchanges = [...places.keys()];
  const backTranslations = exchanges.flatMap(({ backTranslation }) => backTranslation ?? []);
  const codes = unique([...exchanges, ...backTranslations, ...omitted].map(({ language }) => language));
  const toolSets = new Map<string, number>();
  const placeOfTools = ({ tools }: Exchange): number | undefined => {
    if (!tools) return undefined;
    const json = JSON.stringify(tools);
    if (!toolSets.has(json)) toolSets.set(json, toolSets.size);
    return toolSets.get(json);
  };
  const data: ExplorerData = {
    transcripts: transcripts.map((one) => ({
      ...one,
      prompt: one.turns ? "" : one.prompt,
      tools: placeOfTools(one),
      twin: one.twin && places.get(one.twin),
    })),
    twins: exchanges.slice(transcripts.length).map((one) => ({ ...one, tools: placeOfTools(one) })),
    toolSets: [...toolSets.keys()].map((json) => JSON.parse(json)),
    omitted,
    sideBySide,
    languages: Object.fromEntries(
      codes.map((code) => [code, { name: languageName(code), direction: textDirection(code) }]),
    ),
  };
  return gzipSync(JSON.stringify(data), { level: COMPRESSION }).toString("base64");
}

/** Gives no address to a filter that holds nothing. */
export function hrefAmong(found: Transcripts | undefined): Href {
  const all = [...(found?.transcripts ?? []), ...(found?.omitted ?? [])];
  const keyOf = ({ model, language, set, condition, verdict, kinds }: Facets): string =>
    [model, language, set, condition, verdict, ...kinds].join("\n");
  const distinct = [...new Map(all.map((one) => [keyOf(one), one])).values()];
  const ids = new Set(found?.transcripts.map(({ id }) => id));
  return (filter) => {
    if (!filter) return undefined;
    const { id, ...facets } = filter;
    const holdsAny = (id === undefined || ids.has(id)) && distinct.some((one) => isSelected(one, facets));
    return holdsAny ? addressOf(filter) : undefined;
  };
}
