import { isDeepStrictEqual } from "node:util";
import { cellText } from "../../../data/cells.js";
import type { Turn } from "../../../models/model.js";
import type { Entry } from "../case.js";
import type { Test, Values } from "./tests.js";
import { recordOf } from "./tests.js";

export type Unnamed = Omit<Entry, "id">;

interface Conversation {
  /** The case that ends with the latest turn. */
  entry: Unnamed;
  /** What that case sends, with a stand-in for each reply. */
  messages: Turn[];
  /** What a template gets as `_conversation`. */
  history: Values[];
}

/** The test as one more turn. A case sends the chat so far, and wraps each of the user's turns in the same words. */
function continuing(earlier: Conversation, alone: Unnamed, expected: Turn[], next: Turn[]): Unnamed {
  const { messages, template, followUps = [], unfit } = earlier.entry;
  const isSame = alone.template === template && isDeepStrictEqual(expected, [...earlier.messages, ...next]);
  const fault = isSame ? undefined : "its prompt does not continue the earlier turns as they were sent";
  return {
    ...alone,
    messages,
    followUps: [...followUps, alone.messages?.at(-1)?.content ?? ""],
    unfit: unfit ?? alone.unfit ?? fault,
  };
}

/** Joins the tests of a prompt that uses `_conversation` into cases of several turns. */
export class Conversations {
  readonly #byCluster = new Map<string, Conversation>();

  /** `alone` is the test without any earlier turn. `messagesAfter` fills its template as promptfoo does. */
  async add(
    test: Test,
    alone: Unnamed,
    messagesAfter: (history: readonly Values[]) => Promise<Turn[]>,
  ): Promise<Unnamed> {
    const cluster = `conversation ${cellText(recordOf(test.metadata).conversationId)}`;
    const earlier = this.#byCluster.get(cluster);
    const { history = [] } = earlier ?? {};
    const isAlone = !earlier || recordOf(test.options).disableConversationVar;
    const opening = await messagesAfter([]);
    const messages = isAlone ? opening : await messagesAfter(history);
    const entry = { ...(isAlone ? alone : continuing(earlier, alone, messages, opening.slice(-1))), cluster };
    const output = `Reply ${history.length + 1}`;
    this.#byCluster.set(cluster, {
      entry,
      messages: [...messages, { role: "assistant", content: output }],
      history: [...history, { prompt: messages, input: messages.at(-1)?.content, output }],
    });
    return entry;
  }
}
