import { conversation, type Model, type ModelRequest } from "../../models/model.js";
import { samplingFor } from "../../runs/options.js";
import type { Task } from "../../runs/records.js";
import type { Grader } from "./grading/grader.js";
import { REASON_SAMPLING, type StageOptions, seedsOf } from "./options.js";
import { type Frame, prefilled, splitReply, withThinking } from "./prefill.js";
import type { PosedProblem } from "./problem-set.js";
import type { Aid, Placement, ReasonCondition, ReasonFields } from "./records.js";
import { promptFor, understandingPrefix, type Wording, withEnglishVersion } from "./wording.js";

export interface SolverSetup {
  model: Model;
  /** Undefined when the model cannot be prefilled. */
  frame: Frame | undefined;
  grader: Grader;
  english: Wording;
  options: StageOptions;
}

/** A model under test: how problems are put to it, and how its replies are read. */
export class Solver {
  readonly model: Model;
  readonly #setup: SolverSetup;
  #frame: Frame | undefined;

  constructor(setup: SolverSetup) {
    this.model = setup.model;
    this.#setup = setup;
    this.#frame = setup.frame;
  }

  get placement(): Placement {
    if (!this.#frame) return "user";
    return this.#frame.opener ? "thinking" : "reply";
  }

  /** To be called when its plain replies held reasoning. */
  noteThinking(): void {
    this.#frame &&= withThinking(this.#frame);
  }

  /** One task per seed. `english` is the text that the aid gives; without it the problem is asked plainly. */
  tasks(
    problem: PosedProblem,
    aid: Aid,
    english?: string,
    fields: Partial<ReasonFields> = {},
  ): Task<ReasonFields>[] {
    const { grader, options } = this.#setup;
    const { suite, id, language, cluster } = problem;
    const condition: ReasonCondition = {
      aid,
      ...(aid !== "none" && { placement: this.placement }),
      ...(options.englishInstruction && { instruction: "en" }),
    };
    const frame = this.#frame;
    return seedsOf(options).map((seed, repeat) => {
      const request = this.#request(problem, seed, english);
      return {
        item: { suite, id, language, condition, repeat, cluster },
        model: this.model,
        request,
        score: (reply) => {
          if (!reply) return { score: null, scores: {}, found: {}, seed, ...fields };
          // A chat reply that is cut off inside a block opened by the template has no marker at all.
          const beganInside = request.kind === "complete" || (frame?.opened && reply.status === "truncated");
          const split = splitReply(reply, beganInside ? frame?.opener : undefined);
          // Providers that cannot be prefilled give a summary of the reasoning, or none.
          return { ...grader.grade(problem, reply.status, split, frame !== undefined), seed, ...fields };
        },
      };
    });
  }

  #request(problem: PosedProblem, seed: number, english: string | undefined): ModelRequest {
    const { options } = this.#setup;
    const sampling = samplingFor(options, { ...REASON_SAMPLING, seed });
    const prompt = promptFor(problem, options.englishInstruction ? this.#setup.english : problem.wording);
    if (english !== undefined && this.#frame) {
      return {
        kind: "complete",
        prompt: prefilled(this.#frame, prompt, understandingPrefix(english, this.placement)),
        sampling,
      };
    }
    const messages = conversation(
      english === undefined ? prompt : withEnglishVersion(prompt, english),
      options.system,
    );
    return {
      kind: "chat",
      messages,
      sampling,
      thinking: options.thinking ?? (this.#frame ? true : undefined),
    };
  }
}
