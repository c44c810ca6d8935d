import type { ModelRequest, Tool, ToolCall, Turn } from "../models/model.js";
import { argumentsOf, malformedCallIn } from "../models/tool-format.js";
import type { Case, Output, Solver, Trial } from "./probe.js";

/** To one turn of the user's. A model that is still calling tools after so many has no answer. */
const MOST_TOOL_ROUNDS = 5;

function turnRequest(
  messages: Turn[],
  tools: Tool[],
  { sampling, options: { thinking } }: Trial,
): ModelRequest {
  if (tools.length > 0) return { kind: "chatWithTools", messages, tools, sampling, thinking };
  const plain = messages.filter((turn) => turn.role !== "tool");
  if (plain.length < messages.length)
    throw new TypeError("A case that holds a tool's result must list its tools.");
  return { kind: "chat", messages: plain, sampling, thinking };
}

/** A model's slip is told to the model, as an application would. */
async function resultOf(
  call: ToolCall,
  { tools = [], runTool }: Case,
  isLastTurn: boolean,
): Promise<Turn | undefined> {
  const given = argumentsOf(call);
  const isKnown = tools.some(({ name }) => name === call.name);
  const slip = isKnown ? "the arguments are not a JSON object" : `there is no tool named ${call.name}`;
  const content =
    isKnown && given && runTool ? await runTool(call.name, given, isLastTurn) : `Error: ${slip}.`;
  return content === undefined ? undefined : { role: "tool", content, toolCallId: call.id };
}

/**
 * The default `Solver`. It sends a case's messages and then its follow-ups, and runs its tools, for as long
 * as the model answers.
 */
export async function chat(trial: Trial): Promise<Output> {
  const { input, options, ask } = trial;
  const { messages: opening = [], followUps = [], tools = [] } = input;
  let messages: Turn[] = options.system ? [{ role: "system", content: options.system }, ...opening] : opening;
  let answered = 0;
  let rounds = 0;
  while (true) {
    const output = await ask(turnRequest(messages, tools, trial));
    const { status, text: content, toolCalls, hasRunTools, signedThinking } = output.reply;
    if (status !== "answered" || malformedCallIn(output.request, output.reply)) return output;
    if (toolCalls?.length && !hasRunTools) {
      if (!input.runTool || tools.length === 0 || ++rounds > MOST_TOOL_ROUNDS) return output;
      messages = [...messages, { role: "assistant", content, toolCalls, signedThinking }];
      for (const call of toolCalls) {
        const result = await resultOf(call, input, answered === followUps.length);
        if (!result) return output;
        messages.push(result);
      }
      continue;
    }
    const next = followUps[answered++];
    // A user who gets neither a word nor a call has been failed, whatever a later turn would bring.
    if (next === undefined || (rounds === 0 && !hasRunTools && !content.trim())) return output;
    const said: Turn =
      signedThinking && tools.length > 0
        ? { role: "assistant", content, toolCalls: [], signedThinking }
        : { role: "assistant", content };
    messages = [...messages, said, { role: "user", content: next }];
    rounds = 0;
  }
}

/**
 * Fits a solver to an application that is sent only the user's words. It would never see the assistant's words in a
 * case's written history, so its own replies take their place.
 */
export function withOwnHistory<Data>(solver: Solver<Data>): Solver<Data> {
  return async (trial) => {
    const { input, ask } = trial;
    const messages = [...(input.messages ?? [])];
    for (const [index, { role }] of messages.entries()) {
      const isBetweenUserTurns = messages[index - 1]?.role === "user" && messages[index + 1]?.role === "user";
      if (role !== "assistant" || !isBetweenUserTurns) continue;
      const { reply } = await ask(turnRequest(messages.slice(0, index), input.tools ?? [], trial));
      messages[index] = { role, content: reply.text };
    }
    return solver({ ...trial, input: { ...input, messages } });
  };
}

/** Lists every tool call in a conversation, the last reply's included. */
export function toolCallsOf({ request, reply }: Output): ToolCall[] {
  const turns = request.kind === "chatWithTools" ? request.messages : [];
  return [
    ...turns.flatMap((turn) => ("toolCalls" in turn ? turn.toolCalls : [])),
    ...(reply.toolCalls ?? []),
  ];
}
