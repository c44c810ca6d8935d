import { cellText } from "../../data/cells.js";
import { isRecord } from "../../data/json.js";
import { unpacked } from "../../models/foreign-messages.js";
import type { Values } from "./record-fields.js";
import { unescaped } from "./record-fields.js";

/** Such as `tool_calls.0.tool_call.function.name`, `tool_calls.0.arguments` or `function_call_name`. */
const CALL_FIELD =
  /^(?:tool_calls\.(\d{1,3})\.(?:tool_call\.)?(?:function\.)?|function_call[._])(id|name|arguments)(?:_json)?$/;

export function listAt(value: unknown, name: string): Values[] {
  const list = isRecord(value) ? value[name] : undefined;
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** OTLP wraps each value in its type, as `{stringValue}` or `{arrayValue: {values}}`. */
function unwrapped(value: unknown): unknown {
  if (!isRecord(value)) return value;
  if (value.arrayValue) return listAt(value.arrayValue, "values").map(unwrapped);
  return value.kvlistValue ? attributesIn(listAt(value.kvlistValue, "values")) : Object.values(value)[0];
}

export function attributesIn(given: unknown): Values {
  const attributes = unpacked(given);
  if (!Array.isArray(attributes)) return isRecord(attributes) ? attributes : {};
  return Object.fromEntries(attributes.filter(isRecord).map(({ key, value }) => [key, unwrapped(value)]));
}

/** Older emitters and OpenInference number their messages, as `gen_ai.prompt.0.content`, and a message's parts and calls. */
function numberedMessages(attributes: Values, prefix: RegExp): Values[] {
  const keys = new RegExp(`^(?:${prefix.source})\\.(\\d{1,4})\\.(?:message\\.)?(.+)$`);
  const messages: Values[] = [];
  for (const [key, value] of Object.entries(attributes)) {
    const [, place, field = ""] = keys.exec(key) ?? [];
    if (!place) continue;
    const message = messages[Number(place)] ?? {};
    messages[Number(place)] = message;
    const [, call = "0", part] = CALL_FIELD.exec(field) ?? [];
    if (part) {
      const calls = (message.tool_calls ?? []) as Values[];
      calls[Number(call)] = { ...calls[Number(call)], [part]: value };
      message.tool_calls = calls;
    } else if (/^contents\.\d+\.message_content\.text$/.test(field))
      message.content = [message.content ?? [], { type: "text", text: value }].flat();
    else if (/^[a-z]\w*$/.test(field)) message[field] = value;
  }
  return messages.filter(Boolean);
}

/** Others send an event for each message. */
function eventMessages(span: Values, eventName: RegExp): Values[] {
  return listAt(span, "events").flatMap(({ name, attributes, body }) => {
    const [, role] = eventName.exec(cellText(name)) ?? [];
    const eventAttributes = attributesIn(attributes);
    const content = unpacked(unwrapped(body) ?? eventAttributes["gen_ai.event.content"]);
    const fields = isRecord(content) ? content : eventAttributes;
    const message = unpacked(fields.message);
    const inner = isRecord(message)
      ? message
      : { content: message ?? fields.content, tool_calls: fields.tool_calls, tool_call_id: fields.id };
    return role
      ? [{ role: role === "choice" ? "assistant" : role, finish_reason: fields.finish_reason, ...inner }]
      : [];
  });
}

export function isSpan({ attributes }: Values): boolean {
  return (
    attributes !== undefined &&
    Object.keys(attributesIn(attributes)).some((key) => /^(?:gen_ai|llm|langfuse\.observation)\./.test(key))
  );
}

export function spansIn(exported: Values): Values[] {
  return listAt(exported, "resourceSpans")
    .flatMap((resource) => listAt(resource, "scopeSpans"))
    .flatMap((scope) => listAt(scope, "spans"));
}

/** A span's own, and those of the event that has a call's details. */
function allAttributes(span: Values): Values {
  const details = listAt(span, "events").filter(
    ({ name }) => name === "gen_ai.client.inference.operation.details",
  );
  return Object.assign({}, ...[span, ...details].map(({ attributes }) => attributesIn(attributes)));
}

function isChat(span: Values, all: Values): boolean {
  const operation =
    all["gen_ai.operation.name"] ??
    all["llm.request.type"] ??
    all["openinference.span.kind"] ??
    all["langfuse.observation.type"];
  const hasModel = Object.keys(all).some((key) => /^(?:gen_ai|llm)\./.test(key));
  return (
    isSpan(span) &&
    /^(?:chat|text_completion|completion|generate_content|llm|generation)$/i.test(
      cellText(operation ?? (hasModel && "chat")),
    )
  );
}

function inputOf(span: Values, all: Values): unknown {
  return (
    unpacked(
      all["gen_ai.input.messages"] ??
        all["ai.prompt.messages"] ??
        unescaped(all["langfuse.observation.input"]),
    ) ?? [
      ...numberedMessages(all, /gen_ai\.prompt|llm\.input_messages/),
      ...eventMessages(span, /^gen_ai\.(system|user|assistant|tool)\.message$/),
    ]
  );
}

/** Several messages are the pieces of one reply, unless one has ended: then the rest are further choices. */
function firstChoice(messages: unknown): unknown {
  if (!Array.isArray(messages)) return messages;
  const end = messages.findIndex((message) => /^(?:stop|length)$/.test(message?.finish_reason));
  return end < 0 ? messages : messages.slice(0, end + 1);
}

function outputOf(span: Values, all: Values): unknown {
  const content = all["ai.response.text"] ?? all["ai.response.object"];
  const calls = all["ai.response.toolCalls"];
  if ((content ?? calls) !== undefined) return [{ role: "assistant", content, tool_calls: calls }];
  return (
    unescaped(all["langfuse.observation.output"]) ??
    firstChoice(
      unpacked(all["gen_ai.output.messages"]) ?? [
        ...numberedMessages(all, /gen_ai\.completion|llm\.output_messages/),
        // Without leave to log text, a choice is still sent, and is no empty reply.
        ...eventMessages(span, /^gen_ai\.(choice)$/).filter(
          (choice) => choice.content !== undefined || choice.tool_calls,
        ),
      ],
    )
  );
}

export function lacksText(span: Values): boolean {
  const all = allAttributes(span);
  return isChat(span, all) && [inputOf(span, all), outputOf(span, all)].flat().length === 0;
}

function errorOf({ status }: Values, all: Values): unknown {
  const {
    code,
    status_code: named = code,
    message,
    description,
  } = isRecord(status) ? status : ({} as Values);
  const failed = /^2$|ERROR$/.test(cellText(named)) || all["langfuse.observation.level"] === "ERROR";
  const stated = message ?? description ?? all["langfuse.observation.status_message"];
  return all["error.type"] ?? (failed ? (stated ?? "the call failed") : undefined);
}

function toolsOf(all: Values): unknown {
  const numbered = Object.keys(all).filter((key) => /^llm\.tools\.\d+\.tool\.json_schema$/.test(key));
  const input = unpacked(all["langfuse.observation.input"]);
  return (
    all["gen_ai.tool.definitions"] ??
    all["ai.prompt.tools"] ??
    (isRecord(input) ? input.tools : numbered.map((key) => all[key]))
  );
}

/** An OpenTelemetry span as a plain record of a call; undefined for one that is no call to a model. */
export function callOfSpan(span: Values): Values | undefined {
  const all = allAttributes(span);
  if (!isChat(span, all)) return undefined;
  const context = isRecord(span.context) ? span.context : span;
  const parameters = unpacked(all["llm.invocation_parameters"]);
  const reasons = unpacked(all["gen_ai.response.finish_reasons"] ?? all["llm.finish_reason"]);
  const finish: unknown = Array.isArray(reasons) ? reasons[0] : reasons;
  return {
    id: context.spanId ?? context.span_id,
    conversation_id:
      all["gen_ai.conversation.id"] ??
      all["session.id"] ??
      all["ai.telemetry.metadata.sessionId"] ??
      context.traceId ??
      context.trace_id,
    model:
      all["gen_ai.request.model"] ??
      all["gen_ai.response.model"] ??
      (isRecord(parameters) ? parameters.model : undefined) ??
      all["llm.model_name"] ??
      all["langfuse.observation.model.name"],
    timestamp: span.startTimeUnixNano ?? span.start_time ?? span.startTime,
    input: { system: unpacked(all["gen_ai.system_instructions"]), messages: inputOf(span, all) },
    output: { messages: outputOf(span, all) },
    finish_reason: finish,
    tools: toolsOf(all),
    usage: all["langfuse.observation.usage_details"],
    input_tokens:
      all["gen_ai.usage.input_tokens"] ?? all["gen_ai.usage.prompt_tokens"] ?? all["llm.token_count.prompt"],
    output_tokens:
      all["gen_ai.usage.output_tokens"] ??
      all["gen_ai.usage.completion_tokens"] ??
      all["llm.token_count.completion"],
    error: errorOf(span, all),
  };
}
