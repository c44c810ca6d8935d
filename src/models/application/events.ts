/** Splits an application's answer into events, and tells how it ends. */
import { createParser } from "eventsource-parser";
import { isRecord, tryParseJson } from "../../data/json.js";

export interface AnswerEvent {
  /** Of a server-sent event. */
  name?: string;
  /** What is not JSON stays text. */
  data: unknown;
}

type Ending = "closed" | "open" | "unmarked";

export interface Answer {
  /** The body, or each event of its stream. */
  events: AnswerEvent[];
  /** What an event, or the body itself, reports as an error. */
  error?: unknown;
  /** Of a stream: its last event closes it, or promises more, or shows neither. */
  ending?: Ending;
}

const DONE = "[DONE]";
const HEARTBEAT = /^(?:ping|heartbeat|keep.?alive)$/i;
/** The events that open a text in the streams of Vercel, Anthropic and OpenAI. Each is closed by a later one. */
const OPENING = /^(?:text-start|content_block_start|response\.content_part\.added)$/;
const CLOSING =
  /^(?:(?:message|stream|text|content_block|response)[._-])?(?:done|end|finish|stop|(?:in)?completed?|final)$/i;
const FAILING = /^(?:error|response\.failed)$/i;

/** Applications write "no" in many ways, such as `"False"` or an empty list. */
export function isSet(value: unknown): boolean {
  if (typeof value === "string") return !/^(?:|false|no|none|null|0)$/i.test(value);
  return isRecord(value) || Array.isArray(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** Some streams send plain pieces of text, and the `30`, `null` or `[1]` among them is text too. */
function dataOf(text: string): unknown {
  return /^\s*(?:[{"]|\[\s*[{["])/.test(text) ? (tryParseJson(text) ?? text) : text;
}

/** What sort of event it is, by its own field or else by its name. */
export function kindOf({ name = "message", data }: AnswerEvent): string {
  const kind = isRecord(data) ? (data.type ?? data.event) : undefined;
  return typeof kind === "string" ? kind : name;
}

function errorIn(event: AnswerEvent): unknown {
  const fields = isRecord(event.data) ? event.data : {};
  if (isSet(fields.error)) return fields.error;
  // An event of another kind may give the status of one tool, which the application can do without.
  const hasFailed = kindOf(event) === "message" && fields.status === "error";
  const isError = hasFailed || event.name === "error" || FAILING.test(kindOf(event));
  return isError ? event.data || "error" : undefined;
}

function endingIn(event: AnswerEvent): Ending {
  const { data } = event;
  if (data === DONE || CLOSING.test(kindOf(event))) return "closed";
  if (OPENING.test(kindOf(event))) return "open";
  if (!isRecord(data)) return "unmarked";
  if (typeof data.done === "boolean") return data.done ? "closed" : "open";
  const choice: unknown = Array.isArray(data.choices) ? data.choices[0] : data.choices;
  if (!isRecord(choice) || !("finish_reason" in choice)) return "unmarked";
  return choice.finish_reason ? "closed" : "open";
}

function endingOf(events: readonly AnswerEvent[]): Ending {
  const last = events.at(-1)?.data;
  const endsInsideJson = typeof last === "string" && last.startsWith("{");
  if (endsInsideJson && events.some(({ data }) => isRecord(data))) return "open";
  return events.map(endingIn).findLast((ending) => ending !== "unmarked") ?? "unmarked";
}

function serverSentEvents(body: string): AnswerEvent[] {
  const events: AnswerEvent[] = [];
  const parser = createParser({
    onEvent({ event: name, data }) {
      if (!HEARTBEAT.test(name ?? "")) events.push({ name, data: dataOf(data) });
    },
  });
  // A last event may lack its blank line.
  parser.feed(`${body}\n\n`);
  return events;
}

/** Many servers label a stream as plain text or as JSON, so the body's look counts as well as its type. */
function streamIn(body: string, contentType: string): AnswerEvent[] | undefined {
  if (/event-stream/i.test(contentType) || /^(?:data|event):.*\n\r?\n$/s.test(body))
    return serverSentEvents(body);
  const lines = body.split("\n").filter((line) => line.trim());
  const hasJsonLines = lines.length > 1 && lines.every((line) => line.startsWith('{"'));
  if (!hasJsonLines && !/ndjson|jsonl|json-?lines/i.test(contentType)) return undefined;
  return lines.map((line) => ({ data: dataOf(line) }));
}

export function answerIn(body: string, contentType: string): Answer {
  const stream = streamIn(body, contentType);
  const events = stream?.filter(({ data }) => data !== DONE) ?? [{ data: dataOf(body) }];
  return {
    events,
    error: events.map(errorIn).find(Boolean),
    ending: stream && endingOf(stream),
  };
}
