import { range } from "../../collections.js";
import type { Detector } from "../../language/detection.js";
import { endsInLoop } from "../../language/repetition.js";
import { renderPrompt } from "../../language/task-prompts.js";
import {
  conversation,
  type Model,
  type ModelRequest,
  type Reply,
  type Sampling,
} from "../../models/model.js";
import { type RunOptions, samplingFor } from "../../runs/options.js";
import type { Task } from "../../runs/records.js";
import { namedClass, weighLabels } from "./classification.js";
import type { Item } from "./data/items.js";
import { shownAnswer } from "./examples.js";
import { type Graded, gradeClass, gradeText, type InstructFields, ungraded } from "./grading.js";
import { RULE_SETS } from "./rule-set.js";
import type { Suite } from "./suites.js";
import type { Variant } from "./variants.js";

export interface AskingOptions extends RunOptions {
  /** Sends each prompt as a user's message. Otherwise it is plain text for every model that takes that. */
  chat?: boolean;
  /** Classifies by a written reply even where the model gives probabilities. */
  generate?: boolean;
  /** Follows each example's answer. Default: in plain text, the model's end-of-sequence token where it is known. */
  exampleEnd?: string;
}

const THINKING_TOKENS = 8192;

export function samplingOf(options: RunOptions, repeat = 0): Sampling {
  const { sampling } = RULE_SETS[options.rules ?? "corrected"];
  return samplingFor(
    options,
    options.thinking ? { ...sampling, maxTokens: THINKING_TOKENS } : sampling,
    repeat,
  );
}

export function usesChat(model: Model, { chat, system, thinking }: AskingOptions): boolean {
  return Boolean(chat || system || thinking || !model.complete);
}

interface Asked {
  suite: Suite;
  item: Item;
  variant: Variant;
  examples: Item[];
  model: Model;
  repeat: number;
}

function promptFor({ item, variant, examples, model }: Asked, options: AskingOptions): string {
  const { wording, labels, slots } = variant;
  const ends = !usesChat(model, options) || RULE_SETS[options.rules ?? "corrected"].endTokenInChat;
  return renderPrompt(wording, item.fields, {
    slots,
    examples: examples.map((example) => ({
      fields: example.fields,
      answer: labels?.[example.answers.join()] ?? shownAnswer(example),
    })),
    exampleEnd: options.exampleEnd ?? (ends ? model.endToken : undefined),
  });
}

function question(
  asked: Asked,
  options: AskingOptions,
  detect: Detector,
): { request: ModelRequest; grade: (item: Item, reply: Reply) => Graded } {
  const { suite, variant, model, repeat } = asked;
  const { wording, labels } = variant;
  const { rules = "corrected", system, thinking, generate } = options;
  const { trailingSpace, firstToken } = RULE_SETS[rules];
  const whole = promptFor(asked, options);
  const prompt = trailingSpace ? whole : whole.trimEnd();
  const messages = usesChat(model, options) ? conversation(prompt, system) : undefined;

  // Scoring moves the closing space to the label by itself.
  const context = messages ?? (model.score ? whole : prompt);
  const weighing =
    labels && !generate && !thinking ? weighLabels(model, context, labels, firstToken) : undefined;
  if (weighing) return weighing;

  const sampling = samplingOf(options, repeat);
  // A base model goes on to invent the next item.
  const stop = [`\n${Object.values(wording.fields)[0]}${wording.colon.trimEnd()}`];
  return {
    request: messages
      ? { kind: "chat", messages, sampling, thinking }
      : { kind: "complete", prompt, sampling: { ...sampling, stop } },
    grade(item, reply) {
      if (!labels) return gradeText(item, reply, { ...suite, rules, detect });
      const named = namedClass(reply.text, labels, wording.answer);
      const cutOff = named === null && reply.status === "truncated";
      return {
        ...gradeClass(item, named),
        cutOff,
        doubtful: cutOff && !endsInLoop((reply.reasoning ?? "") + reply.text),
      };
    },
  };
}

function taskOf(asked: Asked, options: AskingOptions, detect: Detector): Task<InstructFields> {
  const { suite, item, variant, examples, model, repeat } = asked;
  const { task, language, scorer } = suite;
  const { request, grade } = question(asked, options, detect);
  // No item is another's translation, so no two languages share an id.
  const id = `${task}/${language}/${item.id}`;
  return {
    item: { suite: task, id, language, condition: variant.condition, repeat, cluster: item.cluster },
    model,
    request,
    score: (reply) => ({
      ...(reply ? grade(item, reply) : ungraded(scorer, item)),
      examples: examples.length > 0 ? examples.map((example) => example.id) : undefined,
    }),
  };
}

export function* instructTasks(
  suites: readonly Suite[],
  models: readonly Model[],
  options: AskingOptions,
  detect: Detector,
): Generator<Task<InstructFields>> {
  const askers = models.flatMap((model) => range(options.repeats ?? 1).map((repeat) => ({ model, repeat })));
  for (const suite of suites) {
    for (const item of suite.items) {
      for (const variant of suite.variants) {
        const examples = suite.examplesFor(item, variant.condition.shots);
        for (const asker of askers)
          yield taskOf({ suite, item, variant, examples, ...asker }, options, detect);
      }
    }
  }
}
