import { languageName } from "../../language/codes.js";
import type { LanguageCheck } from "../../language/confusion.js";
import { statusOfFinish } from "../../models/foreign-parts.js";
import { splitReasoning } from "../../models/reasoning.js";
import type { GivenRecord, ItemRecord } from "../../runs/records.js";
import type { LoggedReply } from "./exchange.js";

/** What `scan` adds to a record. Its `language` is the one wanted, and `und` where that is not known. */
export interface ScanFields {
  day?: string;
  /** Why the reply ended, in the log's words. */
  ending?: string;
  languageCheck?: LanguageCheck;
  /** The numbers, from 0, of the reply's lines that are at fault. Masking keeps a reply's lines, so they hold after it. */
  faultyLines?: number[];
  benchmark?: LoggedReply["benchmark"];
}

export const UNKNOWN_LANGUAGE = "und";

export function nameOf(language: string): string {
  return language === UNKNOWN_LANGUAGE ? "an unknown language" : languageName(language);
}

function statusOf({ reply }: LoggedReply): ItemRecord["status"] {
  if (!reply) return "failed";
  return reply.isRefusal ? "refused" : (statusOfFinish(reply.finish) ?? "answered");
}

/** The record of a logged reply, before any verdict. */
export function plainRecord(logged: LoggedReply, language: string): GivenRecord & ScanFields {
  const { id, conversation: cluster, model, day, history, reply, error, usage, benchmark } = logged;
  const { text = null, reasoning = null } = reply ? splitReasoning(reply.content) : {};
  return {
    suite: "logs",
    id,
    language,
    cluster,
    model,
    status: statusOf(logged),
    prompt: history.findLast(({ role }) => role === "user")?.content ?? "",
    response: text,
    reasoning,
    toolCalls: reply?.toolCalls.length ? reply.toolCalls : undefined,
    usage,
    error,
    day,
    benchmark,
    ending: /^(?:success|ok|\d*)$/i.test(reply?.finish ?? "") ? undefined : reply?.finish,
  };
}
