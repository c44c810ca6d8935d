import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { validate } from "../../validation.js";
import { CallError } from "../call-error.js";
import type { ChatRequest, Model, Reply, ToolRequest, Turn } from "../model.js";
import { userTurnsIn } from "../model.js";
import { checkPath, matchesOf, refusalIn, replyIn } from "./answer.js";
import { ApplicationClient, type Reader } from "./client.js";
import type { Answer } from "./events.js";
import type { Slots } from "./slots.js";
import { type ApplicationSpec, applicationSchema } from "./spec.js";

/** A staging server seldom has a provider's capacity. */
const CONCURRENCY = 4;
const UNSENT =
  'it has its own system message and passages, so those of the cases are not sent, as its body has no "{messages}"';

type Request = ChatRequest | ToolRequest;

/** A conversation as the application knows it. */
interface Session {
  id: Slots["session"];
  cookies: Map<string, string>;
  /** The user's turns that it has answered. */
  answered: string[];
}

function sessionIdIn(answer: Answer, path: string | undefined): Slots["session"] | undefined {
  return matchesOf(answer, path).find((id) => typeof id === "string" || typeof id === "number");
}

/**
 * Keeps each conversation's session. One that may have taken a turn without answering it is given up, and so is one
 * of an earlier process. The conversation is then told again from its start in a new session, so that no session
 * gets a turn twice or misses one.
 */
class Application {
  readonly takesMessages: boolean;
  readonly client: ApplicationClient;
  readonly #sessions = new Map<string, Session>();

  constructor(
    private readonly spec: ApplicationSpec,
    label: string,
  ) {
    for (const path of [...Object.values(spec.reply ?? {}), spec.start?.session])
      if (path) checkPath(path, label);
    this.client = new ApplicationClient(spec, label);
    this.takesMessages = JSON.stringify([spec.url, spec.body]).includes("{messages}");
  }

  async chat(request: Request, signal?: AbortSignal): Promise<Reply> {
    const { messages, about: { conversation = randomUUID() } = {} } = request;
    const turns = userTurnsIn(messages);
    const earlier = turns.slice(0, -1);
    const held = this.#sessions.get(conversation);
    this.#sessions.delete(conversation);
    const isInStep = held && isDeepStrictEqual(held.answered, earlier);
    const session = isInStep ? held : await this.#start(request, signal);
    const earlierReplies: Reply[] = [];
    if (!isInStep && !this.takesMessages)
      for (const turn of earlier) earlierReplies.push(await this.#say(turn, request, session, signal));
    if (earlier.length > 0) this.#requireMemory(session);
    const reply = await this.#say(turns.at(-1) ?? "", request, session, signal);
    this.#sessions.set(conversation, { ...session, answered: turns });
    const hasUnsent = !this.takesMessages && messages.some(({ role }: Turn) => role === "system");
    return {
      ...reply,
      ...(earlierReplies.length > 0 && { earlierReplies }),
      ...(hasUnsent && { adjustments: [UNSENT] }),
    };
  }

  #requireMemory({ cookies }: Session): void {
    const { url, body, headers } = this.spec;
    if (this.takesMessages || cookies.size > 0 || JSON.stringify([url, body, headers]).includes("{session}"))
      return;
    throw new CallError(
      "fatal",
      'A case has several turns, and nothing tells the application that they belong together. Put "{session}" or "{messages}" in its body.',
    );
  }

  #slotsOf({ messages, about }: Request, input: string, session: Slots["session"]): Slots {
    const said = messages.filter(({ role, content }) => role !== "tool" && content);
    return {
      input,
      messages: said.map(({ role, content }) => ({ role, content })),
      session,
      language: about?.language ?? "en",
      case: about?.case ?? "",
    };
  }

  async #start(request: Request, signal?: AbortSignal): Promise<Session> {
    const { start, reply } = this.spec;
    // An application that names its sessions itself would not know one of ours.
    const session: Session = { id: reply?.session ? "" : randomUUID(), cookies: new Map(), answered: [] };
    if (!start) return session;
    const slots = this.#slotsOf(request, "", session.id);
    const exchange = {
      url: start.url,
      method: "POST",
      body: start.body ?? {},
      slots,
      cookies: session.cookies,
    } as const;
    const read = (answer: Answer): Session | string => {
      const id = start.session ? sessionIdIn(answer, start.session) : session.id;
      return id === undefined ? `start.session, ${start.session}, finds no id` : { ...session, id };
    };
    return this.client.send(exchange, { read }, signal);
  }

  async #say(input: string, request: Request, session: Session, signal?: AbortSignal): Promise<Reply> {
    const { url, method = "POST", body, reply: paths = {} } = this.spec;
    const exchange = {
      url,
      method,
      body,
      slots: this.#slotsOf(request, input, session.id),
      cookies: session.cookies,
    };
    const keepId = (answer: Answer): void => {
      session.id = sessionIdIn(answer, paths.session) ?? session.id;
    };
    const reader: Reader<Reply> = {
      read(answer) {
        keepId(answer);
        return paths.session && session.id === ""
          ? `reply.session, ${paths.session}, finds no id`
          : replyIn(answer, paths);
      },
      refusal(answer) {
        keepId(answer);
        return refusalIn(answer, paths);
      },
    };
    return this.client.withoutKeys(await this.client.send(exchange, reader, signal));
  }
}

export function openApplication(given: ApplicationSpec): Model {
  const label = given.name ?? "application";
  const spec = validate(applicationSchema, given, `Model ${label}`);
  const application = new Application(spec, label);
  const { client, takesMessages } = application;
  const { method, start, body, reply, price, concurrency = CONCURRENCY } = spec;
  const chat = (request: Request, signal?: AbortSignal): Promise<Reply> => application.chat(request, signal);
  return {
    label,
    identity: JSON.stringify({
      provider: "application",
      // Two entries may differ only in a header, and must not share their replies.
      name: spec.name,
      baseUrl: client.address,
      settings: { method, start, body, reply },
    }),
    address: client.address,
    remote: true,
    takesContext: true,
    application: { takesMessages, givesSources: reply?.sources !== undefined },
    price,
    concurrency,
    chat,
    chatWithTools: chat,
    close: () => client.close(),
  };
}
