import { isRecord, tryParseJson } from "../../data/json.js";
import type { Reply, ToolCall, Turn } from "../model.js";
import { argumentsOf, openAiMessage, toolCall } from "../tool-format.js";

const TAGGED_CALL = /<tool_call>(.*?)<\/tool_call>/gs;

/** True for a template that asks for calls as JSON between `<tool_call>` tags, as Granite's, Qwen's and SmolLM3's do. */
export function asksForToolTags(template: string): boolean {
  return template.includes("<tool_call>") && template.includes("<args-json-object>");
}

/** A turn as the template takes it. One that ignores `tool_calls`, as SmolLM3's does, gets them in the text. */
export function templateMessage(turn: Turn, template: string): object {
  if (!("toolCalls" in turn) || template.includes("tool_calls"))
    return openAiMessage(turn, (call) => argumentsOf(call) ?? call.arguments);
  const tagged = turn.toolCalls.map(
    (call) =>
      `<tool_call>\n{"name": ${JSON.stringify(call.name)}, "arguments": ${call.arguments}}\n</tool_call>`,
  );
  return { role: turn.role, content: [turn.content, ...tagged].filter(Boolean).join("\n") };
}

/** Takes the calls out of a reply. One that does not parse stays in its text. `turn` keeps their ids apart. */
export function splitToolCalls(output: string, turn: number): Pick<Reply, "text" | "toolCalls"> {
  const toolCalls: ToolCall[] = [];
  const text = output.replace(TAGGED_CALL, (tagged, json: string) => {
    const call = tryParseJson(json);
    if (!isRecord(call) || typeof call.name !== "string") return tagged;
    toolCalls.push(toolCall(`call_${turn}_${toolCalls.length}`, call.name, call.arguments));
    return "";
  });
  return toolCalls.length > 0 ? { text: text.trim(), toolCalls } : { text };
}
