import { hashText } from "../data/text-files.js";
import { CallError, ToolsRefused } from "../models/call-error.js";
import type { CallContext, ModelRequest, Usage } from "../models/model.js";
import { sum } from "../stats/descriptive.js";
import { type Answer, cacheKey, canonicalJson, type ReplySource } from "./call.js";
import type { ItemKey, ItemRecord, Stage, Task, TaskResult } from "./records.js";
import { exchangeFields } from "./records.js";

const DEFAULT_ATTEMPTS = 3;
/** Far enough that an attempt's seed is never another repeat's. */
const SEED_STEP = 10_007;

function totalUsage(answers: readonly Answer[]): Usage | undefined {
  if (answers.length === 1) return answers[0]?.reply.usage ?? undefined;
  const usages = answers.flatMap(({ reply }) => reply.usage ?? []);
  if (usages.length === 0) return undefined;
  const costs = usages.flatMap(({ cost }) => cost ?? []);
  return {
    inputTokens: sum(usages.map(({ inputTokens }) => inputTokens)),
    outputTokens: sum(usages.map(({ outputTokens }) => outputTokens)),
    cost: costs.length === answers.length ? sum(costs) : undefined,
  };
}

/** With the same seed, a model would give the same unusable reply again. */
function forAttempt(request: ModelRequest, attempt: number): ModelRequest {
  if (attempt === 0 || !("sampling" in request) || request.sampling.seed === undefined) return request;
  return { ...request, sampling: { ...request.sampling, seed: request.sampling.seed + attempt * SEED_STEP } };
}

function contextOfItem({ suite, id, language, condition, repeat }: ItemKey): CallContext {
  return { case: id, language, conversation: canonicalJson([suite, id, language, condition, repeat]) };
}

/** Asks until a reply is usable or the attempts run out, and makes the record. */
export async function performTask<Fields extends object>(
  study: string,
  stage: Pick<Stage<Fields>, "name" | "attempts" | "attemptsSince">,
  task: Task<Fields>,
  source: ReplySource,
): Promise<TaskResult<Fields>> {
  const { item, model, isHelper, placeholder } = task;
  const about =
    model.takesContext && !isHelper && "messages" in task.request ? contextOfItem(item) : undefined;
  const answers: Answer[] = [];
  const counts = ({ created = Infinity }: Answer): boolean => created > (stage.attemptsSince ?? 0);
  let error: string | undefined;
  let state: TaskResult<Fields>["state"] = "cached";
  try {
    do {
      const request = forAttempt(task.request, answers.length);
      const key = cacheKey(model, request, item.repeat, answers.length);
      const answer = await source({
        key: about ? hashText(key + about.conversation) : key,
        formerKey: about && key,
        about,
        model,
        request,
        stage: stage.name,
        item: item.id,
        language: item.language,
        repeat: item.repeat,
        isHelper,
        placeholder,
      });
      if (!answer) {
        state = "deferred";
        error = "The call has not been made.";
        break;
      }
      answers.push(answer);
      if (answer.source !== "cache") state = "bought";
      error = answer.source === "placeholder" ? undefined : task.validate?.(answer.reply);
    } while (error && answers.filter(counts).length < (stage.attempts ?? DEFAULT_ATTEMPTS));
  } catch (fault) {
    if (!(fault instanceof CallError)) throw fault;
    if (fault.refusesTools)
      throw new ToolsRefused(`${model.label} cannot call tools, which this study needs. ${fault.message}`);
    state = "unanswered";
    error = fault.message;
  }

  const last = answers.at(-1)?.reply;
  const usable = error ? undefined : last;
  const record: ItemRecord & Fields = {
    study,
    stage: stage.name,
    ...item,
    model: model.label,
    status: usable?.status ?? "failed",
    ...exchangeFields(task.request, last),
    ...task.score(usable),
    usage: totalUsage(answers),
    latencyMs: last?.latencyMs,
    error,
    attempts: answers.length > 1 ? answers.length : undefined,
    adjustments: last?.adjustments,
  };
  const { created, isDoubtful } = answers.at(-1) ?? {};
  return { record, reply: usable, state, isHelper, created, isDoubtful };
}
