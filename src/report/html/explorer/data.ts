import type { Transcripts } from "../../findings.js";
import type { Exchange, Transcript } from "../../transcript.js";

export interface StoredExchange extends Omit<Exchange, "tools"> {
  /** The place of its tools among the `toolSets`. */
  tools?: number;
}

export interface Entry extends StoredExchange, Omit<Transcript, "twin" | "tools"> {
  /** The twin's place among the transcripts and then the `twins`. */
  twin?: number;
}

export interface ExplorerData {
  transcripts: Entry[];
  /** Those that are no transcript themselves. */
  twins: StoredExchange[];
  toolSets: NonNullable<Exchange["tools"]>[];
  omitted: NonNullable<Transcripts["omitted"]>;
  sideBySide: boolean;
  languages: Record<string, { name: string; direction: "ltr" | "rtl" }>;
}

export function twinOf(
  { twin }: Partial<Entry>,
  { transcripts, twins }: ExplorerData,
): (StoredExchange & Partial<Entry>) | undefined {
  return twin === undefined ? undefined : (transcripts[twin] ?? twins[twin - transcripts.length]);
}

export const DATA_ID = "transcript-data";

export function unpacked(base64: string): Promise<ExplorerData> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
