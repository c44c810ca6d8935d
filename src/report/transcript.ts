export interface Exchange {
  language: string;
  /** In place of the language's name, such as a condition. */
  heading?: string;
  prompt: string;
  /** What was sent, where that is more than one message. */
  turns?: { role: string; content: string }[];
  response: string | null;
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
  /** The same item in the baseline language or condition. */
  twin?: Exchange;
}
