import { CallError } from "../call-error.js";

export type Body = Record<string, unknown>;

/** A change to a request that some models insist on. */
interface RequestFix {
  /** What the provider's complaint names. */
  names: string;
  suits: (body: Body) => boolean;
  change: (body: Body) => Body;
  note: string;
}

const COMPLAINT =
  /unsupported|not support|deprecated|not (?:permitted|allowed)|unknown|unrecogni|instead|cannot both/i;
const SMALLEST_THINKING_BUDGET = 1024;

function leaveOut(field: string): RequestFix {
  return {
    names: field,
    suits: (body) => body[field] !== undefined,
    change: (body) => ({ ...body, [field]: undefined }),
    note: `${field} was refused and left out`,
  };
}

const FIXES: RequestFix[] = [
  {
    names: "max_tokens",
    suits: (body) => body.max_tokens !== undefined,
    change: (body) => ({ ...body, max_tokens: undefined, max_completion_tokens: body.max_tokens }),
    note: "max_tokens was sent as max_completion_tokens",
  },
  {
    names: "adaptive thinking",
    suits: (body) => (body.thinking as Body | undefined)?.type === "adaptive",
    change(body) {
      const budget = Math.max(SMALLEST_THINKING_BUDGET, Math.floor(Number(body.max_tokens) * 0.75));
      return { ...body, thinking: { type: "enabled", budget_tokens: budget } };
    },
    note: "adaptive thinking was refused, so thinking got three quarters of the token limit",
  },
  ...["top_p", "top_k", "temperature", "seed"].map(leaveOut),
];

function fixesFor(fault: unknown): RequestFix[] {
  if (!(fault instanceof CallError) || fault.kind !== "request" || !COMPLAINT.test(fault.message)) return [];
  return FIXES.filter(({ names }) => fault.message.includes(names));
}

/** Learns from a model's complaints which settings it refuses, and mends later requests before they go. */
export class Adjuster {
  readonly #learned = new Set<RequestFix>();

  /** What has been changed so far, for the record. */
  get notes(): string[] | undefined {
    return this.#learned.size > 0 ? [...this.#learned].map(({ note }) => note) : undefined;
  }

  mend(body: Body): Body {
    let mended = body;
    for (const { suits, change } of this.#learned) if (suits(mended)) mended = change(mended);
    return mended;
  }

  /** True when the fault has a fix, so that the request is worth sending again. */
  learn(fault: unknown, sent?: Body): boolean {
    const fix = fixesFor(fault).find(({ suits }) => !sent || suits(sent));
    if (fix) this.#learned.add(fix);
    return fix !== undefined;
  }

  async send<Answer>(body: Body, post: (body: Body) => Promise<Answer>): Promise<Answer> {
    for (;;) {
      const sent = this.mend(body);
      try {
        return await post(sent);
      } catch (fault) {
        if (!this.learn(fault, sent)) throw fault;
      }
    }
  }
}
