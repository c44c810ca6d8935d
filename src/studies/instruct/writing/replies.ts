import { type Detector, judgeLanguage } from "../../../language/detection.js";
import type { LanguagePack } from "../../../language/pack.js";
import { unfenced } from "../../../models/code-fence.js";
import type { Check } from "../instruction-file.js";
import { normaliseOutput } from "../outputs.js";
import { slotsIn } from "./brief.js";

/** What a reply holds, or why it is unusable. */
export type Reading<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: string };

const LONGEST_TERM = 60;

function tidied(reply: string): string {
  return unfenced(reply)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}

/** `source` is the text whose slots the instruction must keep. */
export function readInstruction(
  reply: string,
  source: string,
  pack: LanguagePack | undefined,
  detect: Detector,
): Reading<string> {
  const value = tidied(reply);
  const lost = slotsIn(source).filter((slot) => !value.includes(slot));
  const invented = slotsIn(value).filter((slot) => !source.includes(slot));
  if (!value) return { fault: "the reply is empty" };
  if (lost.length > 0) return { fault: `the instruction lacks ${lost.join(" ")}` };
  if (invented.length > 0) return { fault: `nothing would fill in ${invented.join(" ")}` };
  const judged = pack && judgeLanguage(value.replace(/\{\w+\}/g, ""), pack.detection, detect);
  return judged?.verdict === "other"
    ? { fault: `the instruction is in another language (${judged.label})` }
    : { value };
}

export function readTerm(reply: string): Reading<string> {
  const line = normaliseOutput(tidied(reply));
  if (line.length > LONGEST_TERM) return { fault: "the reply is too long for a label" };
  const value = line.replace(/^[\s"'`*“„«「]+|[\s"'`*”“»」:：]+$/g, "");
  return value ? { value } : { fault: "the reply is empty" };
}

export function readVerdict(reply: string): Reading<Check["verdict"]> {
  const [, value] = /^[^\p{L}]{0,10}(same|different)(?:[^\p{L} ]|$)/u.exec(reply.trim().toLowerCase()) ?? [];
  return value
    ? { value: value as Check["verdict"] }
    : { fault: 'the reply is neither "same" nor "different"' };
}
