import { endsInThinking, isLooping, isOnlyPrompt } from "../../runs/faults.js";
import type { ItemRecord } from "../../runs/records.js";
import { share } from "../../stats/descriptive.js";
import type { FollowFields } from "../follow/grading.js";

/** What makes a reply useless, whatever was asked. A word problem is never failed for its language. */
export const REPLY_FAULTS = [
  "refused",
  "empty",
  "wrong language",
  "copied prompt",
  "looping",
  "unclosed thinking",
] as const;

/** Those, and what can go wrong with a call. A reply that loops is also cut off. */
export const FAULTS = ["cut off", "failed", ...REPLY_FAULTS] as const;

export type ReplyFault = (typeof REPLY_FAULTS)[number];
export type Fault = (typeof FAULTS)[number];
export type FaultRates = Record<Fault, number>;

export function faultsOf(record: ItemRecord & Pick<FollowFields, "gated">): Fault[] {
  const { status, prompt, response, gated } = record;
  const copied = gated === "copied prompt" || isOnlyPrompt(response ?? "", prompt);
  const found: Record<Fault, boolean> = {
    "cut off": status === "truncated",
    failed: status === "failed",
    refused: status === "refused",
    empty: status === "answered" && !response?.trim() && !endsInThinking(record),
    "wrong language": gated === "wrong language",
    "copied prompt": copied,
    looping: !copied && isLooping(record),
    "unclosed thinking": endsInThinking(record),
  };
  return FAULTS.filter((fault) => found[fault]);
}

export function faultRates(calls: readonly { faults: Fault[] }[]): FaultRates {
  const rates = FAULTS.map((fault) => [fault, share(calls, ({ faults }) => faults.includes(fault)) ?? 0]);
  return Object.fromEntries(rates);
}
