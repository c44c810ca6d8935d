/** A part of a text, from its first UTF-16 unit up to the one after its last. */
export type Span = [start: number, end: number];

export interface Exchange {
  language: string;
  /** In place of the language's name, such as a condition. */
  heading?: string;
  prompt: string;
  /** What was sent, where that is more than one message. */
  turns?: { role: string; content: string }[];
  /** The tools that the model was offered. `parameters` is a JSON Schema, as text. */
  tools?: { name: string; description?: string; parameters: string }[];
  /** What the user said, translated back into the language that it was translated from. */
  backTranslation?: { language: string; text: string };
  response: string | null;
  /** The parts of the response that are at fault. */
  faulty?: Span[];
  reasoning?: string | null;
  /** Shown in place of the prompt and the response, each in its own direction. */
  fields?: { name: string; text: string }[];
  /** A remark says nothing against the reply, and its `passed` means nothing. */
  checks: { name: string; passed: boolean; reason: string; isRemark?: boolean }[];
}

/** What transcripts are filtered by. */
export interface Facets {
  language: string;
  model: string;
  /** The probe, suite or task. */
  set?: string;
  condition?: string;
  verdict: string;
  /** Every other label that holds for it. */
  kinds: string[];
}

export interface Transcript extends Exchange, Facets {
  id: string;
  /** Counts from 0, and is absent for the first. */
  repeat?: number;
  /** The colour of its verdict. */
  tone?: "good" | "bad" | "unsure";
  /** True for the one that won among rivals. */
  isChosen?: boolean;
  /** The label that it shares with the other phrasings of its case. */
  phrasingsLabel?: string;
  /** The same item in the baseline language or condition. */
  twin?: Exchange;
}
