import { isRecord, tryParseJson } from "../../../data/json.js";
import { parseYaml } from "../../../data/yaml.js";
import { InputError, messageOf } from "../../../errors.js";
import { holdsMedia, messagesIn, turnOf } from "../../../models/foreign-messages.js";
import type { Turn } from "../../../models/model.js";
import { conversation } from "../../../models/model.js";
import { Unreadable } from "./files.js";
import type { Templates, Vars } from "./nunjucks.js";

/** promptfoo fills this many vars into each var's text. */
const MOST_FILLINGS = 5;

/** The words within a template's tags, which include its vars. */
export function namesIn(template: string): string[] {
  return (template.match(/\{\{.*?\}\}|\{%.*?%\}/g) ?? []).flatMap((tag) => tag.match(/\w+/g) ?? []);
}

export function render(template: string, vars: Vars, templates: Templates): string {
  if (!/\{[{%#]/.test(template)) return template;
  try {
    return templates.render(template, vars);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new Unreadable(`its template cannot be read (${messageOf(error)})`);
  }
}

/** Renders every string inside a value. */
export function renderWithin(value: unknown, vars: Vars, templates: Templates): unknown {
  return mapStrings(value, (text) => render(text, vars, templates));
}

/** Each text without its last line break, and with the vars that it names plainly, up to the first that is unknown. */
export function withVarsFilled(given: Vars, templates: Templates): Vars {
  const vars = mapVars(given, (text) => text.replace(/\n$/, ""));
  for (let round = 0; round < MOST_FILLINGS; round++)
    for (const [name, value] of Object.entries(vars))
      if (typeof value === "string" && value.includes("{{"))
        vars[name] = templates.meter.count(
          value.replace(/\{\{\s*(\w+)\s*\}\}/, (slot, inner) =>
            Object.hasOwn(vars, inner) ? String(vars[inner]) : slot,
          ),
        );
  return vars;
}

function mapVars(vars: Vars, change: (text: string) => string): Vars {
  const entries = Object.entries(vars);
  return Object.fromEntries(
    entries.map(([name, one]) => [name, typeof one === "string" ? change(one) : one]),
  );
}

/** promptfoo sends a text as it is when a line of it ends inside a tag. */
function renderUnlessOpen(template: string, vars: Vars, templates: Templates): string {
  const isOpen = /\{%[^%\n]*$|\{\{[^}\n]*$|\{#[^#\n]*$/m.test(template) && !/\{%\s*raw\s*%\}/.test(template);
  return isOpen ? template : render(template, vars, templates);
}

/** A var's own text is a template too, unless it names something that is no var, as a question about Jinja would. */
function renderVar(text: string, vars: Vars, templates: Templates): string {
  const tags = text.replace(/\{#.*?#\}/gs, "");
  const loops = [...tags.matchAll(/\{%\s*for\s+(\w+)\s+in\s+(\w+)\s*%\}/g)];
  const plain = tags.matchAll(/\{\{\s*([^{}\s|]+)\s*(?:\|[^}]+)?\}\}|\{%\s*(?:if|for)\s+([^{}\s]+)/g);
  const names = [...plain]
    .map(([, shown, tested]) => shown ?? tested ?? "")
    .filter((name) => !loops.some(([, item]) => item === name))
    .concat(loops.map(([, , list = ""]) => list))
    .flatMap((name) => /^[a-z_]\w*/i.exec(name) ?? []);
  const isKnown = names.every((name) => name === "env" || Object.hasOwn(vars, name));
  return isKnown ? renderUnlessOpen(text, vars, templates) : text;
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((inner) => mapStrings(inner, change));
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapStrings(inner, change)]))
    : value;
}

function chatIn(value: unknown): Turn[] | undefined {
  const isChat =
    Array.isArray(value) && value.length > 0 && value.every((one) => isRecord(one) && "role" in one);
  if (isChat && holdsMedia(value))
    throw new Unreadable("it has an image, a sound or a file, and cases are text only");
  return isChat ? messagesIn(value, "user").map(turnOf) : undefined;
}

export function tryYaml(text: string): unknown {
  try {
    return parseYaml(text, "A prompt").value;
  } catch {
    return undefined;
  }
}

/** What a prompt comes out as. */
export type Layout = "text" | "chat" | "json";

/** A prompt is a chat if it is, or comes out as, a list of messages. Otherwise it is the user's message. */
export function renderPrompt(
  template: string,
  given: Vars,
  templates: Templates,
): { messages: Turn[]; layout: Layout } {
  const asked = (value: unknown, text: string) => {
    const chat = chatIn(value);
    const isJson = /^\s*[[{n]/.test(text) && typeof tryParseJson(text) === "object";
    const layout: Layout = chat ? "chat" : isJson ? "json" : "text";
    return { messages: chat ?? conversation(text), layout };
  };
  const whole = /^\s*(?:\[|"|\{\s*")/.test(template) ? tryParseJson(template) : undefined;
  if (whole !== undefined) {
    const filled = renderWithin(whole, given, templates);
    return asked(filled, JSON.stringify(filled, null, 2));
  }
  const vars = mapVars(given, (text) => (text.includes("{") ? renderVar(text, given, templates) : text));
  const text = renderUnlessOpen(template, vars, templates);
  if (/^\s*- role:/.test(text)) {
    const chat = tryYaml(text);
    if (!chat) throw new Unreadable("its prompt is not valid YAML once its vars are filled in");
    return asked(chat, text);
  }
  const escaped = (): string =>
    render(template, mapStrings(vars, (value) => JSON.stringify(value).slice(1, -1)) as Vars, templates);
  return asked(/^\s*\[/.test(text) && (tryParseJson(text) ?? tryParseJson(escaped())), text);
}

const USERS_WORDS = /quer|question|input|message|user|ask|request|inquiry|text|prompt|body/i;
const NOT_USERS = /system|context|document|histor|previous|expect|answer|instruction/i;
/** Up to this many words around its variables, a prompt is something that a user might have typed. */
const LONGEST_USER_PROMPT = 12;

/** Where a prompt wraps the user's words in the application's own, or in spaces, parts the two. `fromFiles` are passages. */
export function partUsersWords(
  content: string,
  vars: Vars,
  fromFiles: readonly string[],
  isChat: boolean,
): { input: string; template?: string } {
  const used = Object.entries(vars).filter(
    (entry): entry is [string, string] =>
      typeof entry[1] === "string" && entry[1] !== "" && content.includes(entry[1]),
  );
  const isDeployed = ([name]: [string, string]): boolean => fromFiles.includes(name) || NOT_USERS.test(name);
  const wordsIn = (text: string): number => text.trim().split(/\s+/).length;
  const fixedText = used.reduce((text, [, value]) => text.replace(value, ""), content);
  const [words] = used
    .filter((entry) => !isDeployed(entry) && (USERS_WORDS.test(entry[0]) || wordsIn(entry[1]) >= 4))
    .sort(
      ([first, one], [second, other]) =>
        Number(USERS_WORDS.test(second)) - Number(USERS_WORDS.test(first)) || other.length - one.length,
    );
  const isWrapped = wordsIn(fixedText) > LONGEST_USER_PROMPT || used.some(isDeployed);
  const input = words && isWrapped ? words[1] : isChat ? content : content.trim();
  const template = content.replace(input, "{input}");
  // A prompt's own `{input}` would be taken for the place of the user's words.
  return input === content || template.split("{input}").length > 2 ? { input: content } : { input, template };
}
