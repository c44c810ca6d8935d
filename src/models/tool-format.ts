import { isRecord, tryParseJson } from "../data/json.js";
import type { Tool, ToolCall, Turn } from "./model.js";

// OpenAI's layout for tools, which compatible servers and open models' chat templates share.

export function openAiTools(tools: readonly Tool[]): object[] {
  return tools.map((tool) => ({ type: "function", function: tool }));
}

/** Servers want a call's arguments as text, and templates as an object. */
export function openAiMessage(turn: Turn, writeArguments: (call: ToolCall) => unknown): object {
  const { role, content } = turn;
  if (turn.role === "tool") return { role, content, tool_call_id: turn.toolCallId };
  if (!("toolCalls" in turn)) return turn;
  const calls = turn.toolCalls.map((call) => ({
    id: call.id,
    type: "function",
    function: { name: call.name, arguments: writeArguments(call) },
  }));
  return { role, content, tool_calls: calls };
}

/** `given` is the arguments as text or as an object. A call without any has `{}`. */
export function toolCall(id: string, name: string, given: unknown): ToolCall {
  return {
    id,
    name,
    arguments: typeof given === "string" ? given.trim() || "{}" : JSON.stringify(given ?? {}),
  };
}

/** Undefined when they are not a JSON object. */
export function argumentsOf(call: ToolCall): Record<string, unknown> | undefined {
  const parsed = tryParseJson(call.arguments);
  return isRecord(parsed) ? parsed : undefined;
}
