import type OpenAI from "openai";
import type { Batch } from "openai/resources/batches";
import { itemAt } from "../../collections.js";
import type { BatchApi, ChatRequest, Reply } from "../model.js";
import { BatchLines } from "./batch-lines.js";
import { switchedOff } from "./connection.js";
import { checkedBody, guarded, reportedFault } from "./faults.js";
import { type ChatCompletion, chatBody, readAnswer } from "./openai-chat.js";
import { accountHeaders, callerHeaders } from "./openai-headers.js";
import { endpointFor, TO_RESPONSES } from "./openai-responses.js";
import type { Body } from "./request-fixes.js";
import type { Server } from "./server.js";

const RESPONSES_ONLY = /^(?:o\d|gpt-[\d.]+)(?:-mini)?-(?:pro|codex|deep-research)|^codex-/;
const TOOLS_IN_RESPONSES = /^gpt-(?:5\.[4-9]|[6-9])/;
const LAST_STATES = ["completed", "failed", "expired", "cancelled"];
/** Stands for a request that the batch never ran, which is not billed and is worth sending again. */
const NOT_RUN = 408;

interface ResultLine {
  response?: { status_code: number; body: ChatCompletion & { error?: unknown } } | null;
  error?: unknown;
}

/** A refusal may take a day to come back from a batch, so the models that are known by name do not wait for one. */
function needsResponses({ model, tools, reasoning_effort: effort }: Body): boolean {
  const thinksWithTools = Boolean(tools) && effort !== "none";
  return RESPONSES_ONLY.test(String(model)) || (thinksWithTools && TOOLS_IN_RESPONSES.test(String(model)));
}

/** Only batches need the SDK, which takes a tenth of a second to load. */
async function openClient({ connection, transport }: Server): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  const { sdkOptions } = await import("./sdk-options.js");
  return new OpenAI({
    ...sdkOptions(transport),
    baseURL: connection.baseUrl,
    apiKey: "none",
    adminAPIKey: null,
    defaultHeaders: {
      // The SDK would send the user's account headers to any address.
      ...switchedOff(accountHeaders()),
      Authorization: null,
      ...callerHeaders(connection),
    },
  });
}

export function openAiBatches(server: Server): BatchApi {
  const { connection, adjuster } = server;
  const lines = new BatchLines(connection, adjuster);

  function lineFor(id: string, request: ChatRequest) {
    const chat = chatBody(connection, request);
    const body = lines.write(id, chat, needsResponses(chat) ? TO_RESPONSES : undefined);
    return { custom_id: id, method: "POST", url: `/v1${endpointFor(body)}` as const, body };
  }

  async function retrieve(id: string, signal?: AbortSignal): Promise<Batch> {
    const { batches } = await openClient(server);
    return checkedBody(await guarded(connection, () => batches.retrieve(id, { signal })), connection);
  }

  function readLine({ response, error }: ResultLine): Reply {
    if (!response) throw reportedFault(error, connection, NOT_RUN);
    const { status_code: status, body } = response;
    if (status !== 200) throw reportedFault(body?.error ?? body, connection, status);
    return readAnswer(checkedBody(body, connection));
  }

  return {
    endpointOf: (id, request) => lineFor(id, request).url,

    submit: (requests) =>
      guarded(connection, async () => {
        const written = requests.map(({ id, request }) => lineFor(id, request));
        const client = await openClient(server);
        const file = new File(
          written.map((line) => `${JSON.stringify(line)}\n`),
          "requests.jsonl",
        );
        const upload = checkedBody(await client.files.create({ file, purpose: "batch" }), connection);
        const order = {
          input_file_id: upload.id,
          endpoint: itemAt(written, 0).url,
          completion_window: "24h",
        } as const;
        return checkedBody(await client.batches.create(order), connection).id;
      }),

    async status(id, signal) {
      const { status, request_counts: counts, errors } = await retrieve(id, signal);
      const causes = errors?.data?.slice(0, 3).map(({ message }) => message);
      return {
        ended: LAST_STATES.includes(status),
        cancelled: status === "cancelled",
        done: (counts?.completed ?? 0) + (counts?.failed ?? 0),
        rejection:
          status === "failed" ? reportedFault(causes?.join(" ") || status, connection).message : undefined,
      };
    },

    async *results(id, signal) {
      const client = await openClient(server);
      const batch = await retrieve(id, signal);
      for (const file of [batch.output_file_id, batch.error_file_id]) {
        if (file) yield* lines.read(() => client.files.content(file, { signal }), readLine);
      }
    },
  };
}
