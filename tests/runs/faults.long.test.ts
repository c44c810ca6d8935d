import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { IncompleteError, InputError } from "../../src/errors.js";
import { CallError } from "../../src/models/call-error.js";
import { Limiter } from "../../src/runs/limiter.js";
import { ResponseCache } from "../../src/runs/response-cache.js";
import { completion, scriptedModel, scriptedServer, sendJson } from "../support/scripted.js";
import { ask, numbered, promptIn, warningsInto } from "./support.js";

const tooMany = (response, wait = "0") =>
  sendJson(response, 429, { error: { message: "Slow down" } }, { "retry-after": wait });

test("an item that always gets 429 is unanswered, and a rerun asks only for it", async () => {
  let busy = true;
  const { baseUrl, received } = await scriptedServer((request, response) =>
    busy && promptIn(request) === "prompt 3" ? tooMany(response) : completion("1"),
  );
  const first = await ask("openai:m", numbered(4), { baseUrl, retries: 2 });
  expect(first.records.map(({ score }) => score)).toEqual([1, 1, 1, null]);
  expect(first.manifest).toMatchObject({ unanswered: 1, fault: expect.stringContaining("429 Slow down") });
  expect(received).toHaveLength(3 + 3);

  busy = false;
  const second = await ask("openai:m", numbered(4), { baseUrl });
  expect(second.manifest.unanswered).toBe(0);
  expect(received.slice(6).map(promptIn)).toEqual(["prompt 3"]);
});

test("Retry-After is waited out, unless it is hours", async () => {
  const times: number[] = [];
  const { baseUrl } = await scriptedServer((request, response) => {
    if (promptIn(request) === "tomorrow") return tooMany(response, "86400");
    return times.push(performance.now()) === 1 ? tooMany(response, "1") : completion("1");
  });
  await ask("openai:m", ["soon"], { baseUrl });
  expect(times[1] - times[0]).toBeGreaterThan(990);
  const stopped = await ask("openai:m", ["tomorrow"], { baseUrl }).catch((error) => error);
  expect(stopped).toBeInstanceOf(IncompleteError);
  expect(stopped.message).toContain("24.0 hours");
});

test("concurrency falls to what the server takes, and climbs back", async () => {
  const most = 32;
  const peaks = { strained: 0, recovered: 0 };
  let open = 0;
  let served = 0;
  let turnedAway = 0;
  const model = scriptedModel("m", async () => {
    const phase = served < 200 ? "strained" : "recovered";
    if (phase === "strained" && open >= 4) {
      turnedAway++;
      throw new CallError("transient", "Slow down", { status: 429, retryAfterMs: 0 });
    }
    peaks[phase] = Math.max(peaks[phase], ++open);
    await sleep(10);
    open--;
    served++;
    return "1";
  });
  const { manifest } = await ask(model, numbered(500), { concurrency: most, retries: 30 });
  expect(manifest.unanswered).toBe(0);
  // At a fixed 32, every reply would cost dozens of these.
  expect(turnedAway).toBeLessThan(200);
  expect(peaks).toEqual({ strained: 4, recovered: most });
});

test("a stalled call does not hold up the others once concurrency has fallen to 1", async () => {
  const limiter = new Limiter(2);
  await expect(
    limiter.run(
      () => Promise.reject(new Error("429")),
      () => true,
    ),
  ).rejects.toThrow();
  void limiter.run(
    () => new Promise(() => {}),
    () => false,
  );
  expect(
    await limiter.run(
      async () => "through",
      () => false,
    ),
  ).toBe("through");
});

test("a waiting call leaves before the reply that made room for it is graded", async () => {
  const limiter = new Limiter(1);
  const steps = [];
  async function call(name) {
    const send = async () => {
      await Promise.resolve();
      await Promise.resolve();
      steps.push(`sent ${name}`);
    };
    await limiter.run(send, () => false);
    steps.push(`graded ${name}`);
  }
  await Promise.all(["a", "b", "c"].map(call));
  expect(steps.slice(0, 2)).toEqual(["sent a", "sent b"]);
  expect(steps).toHaveLength(6);
});

test.each([
  [401, { message: "Incorrect API key" }, "with --key-variable"],
  [404, { message: "The model `m` does not exist" }, "Check the model's name"],
  [400, { message: "m is not a valid model ID" }, "Check the model's name"],
  [
    429,
    { message: "You exceeded your current quota", code: "insufficient_quota" },
    "quota or credit is used up",
  ],
  [400, { message: "Your credit balance is too low" }, "quota or credit is used up"],
  [402, { message: "Insufficient credits" }, "quota or credit is used up"],
  [200, { message: "Insufficient credits", code: 402 }, "quota or credit is used up"],
])("%i %j stops the run at once", async (status, error, advice) => {
  const { baseUrl, received } = await scriptedServer((_, response) => sendJson(response, status, { error }));
  const stopped = await ask("openai:m", numbered(100), { baseUrl, concurrency: 2 }).catch((thrown) => thrown);
  expect(stopped).toBeInstanceOf(InputError);
  expect(stopped.message).toContain(error.message);
  expect(stopped.message).toContain(advice);
  expect(received.length).toBeLessThanOrEqual(4);
});

test("an address where nothing listens stops the run at once", async () => {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const baseUrl = `http://127.0.0.1:${listener.address().port}/v1`;
  await new Promise((closed) => listener.close(closed));
  await expect(ask("vllm:m", numbered(3), { baseUrl, retries: 1000 })).rejects.toThrow(
    /ECONNREFUSED.*server is running/,
  );
});

test("a prompt that is too long fails alone, and is not retried", async () => {
  const { baseUrl, received } = await scriptedServer((request, response) =>
    promptIn(request) === "long"
      ? sendJson(response, 400, { object: "error", message: "The maximum context length is 4096 tokens" })
      : completion("1"),
  );
  const { records } = await ask("vllm:m", ["long", "short"], { baseUrl });
  expect(records).toMatchObject([
    { status: "failed", error: expect.stringContaining("context length") },
    { score: 1 },
  ]);
  expect(received).toHaveLength(2);
});

test("a call that stalls, before or during its body, is given up and made again", async () => {
  const { baseUrl, received } = await scriptedServer((_, response) => {
    if (received.length === 2) response.writeHead(200, { "content-type": "application/json" }).write("{");
    return received.length > 2 ? completion("1") : undefined;
  });
  const { records } = await ask("openai:m", ["a"], { baseUrl, timeout: 0.5 });
  expect(records[0].score).toBe(1);
});

test("thinking that uses the whole budget is recorded once, as truncated", async () => {
  const { baseUrl, received } = await scriptedServer(() =>
    completion(null, { reasoning_content: "hm", finish: "length" }),
  );
  const { records } = await ask("openai:m", ["a"], { baseUrl });
  expect(records).toMatchObject([{ status: "truncated", response: "", reasoning: "hm" }]);
  expect(received).toHaveLength(1);
});

test("refused settings are changed, recorded and announced, and the cap is kept", async () => {
  const { baseUrl, received } = await scriptedServer(({ body }, response) => {
    const message =
      ("max_tokens" in body && "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.") ||
      ("temperature" in body && "Unsupported value: 'temperature' does not support 0 with this model.");
    return message ? sendJson(response, 400, { error: { message } }) : completion("1");
  });
  const warnings: string[] = [];
  const options = { baseUrl, retries: 0, concurrency: 2, onProgress: warningsInto(warnings) };
  const { records } = await ask("openai:m", numbered(20), options, {
    sampling: { maxTokens: 77, temperature: 0 },
  });
  const adjustments = [
    "max_tokens was sent as max_completion_tokens",
    "temperature was refused and left out",
  ];
  for (const record of records) expect(record).toMatchObject({ score: 1, adjustments });
  expect(received.at(-1).body.max_completion_tokens).toBe(77);
  expect(received.length).toBeLessThanOrEqual(24);
  expect(warnings).toEqual(adjustments.map((note) => `openai:m: ${note}.`));
});

test("a reply that is on its way when the run is stopped is kept", async () => {
  const stop = new AbortController();
  const answer = vi.fn(async () => {
    stop.abort(new Error("Stopped"));
    await sleep(50);
    return "1";
  });
  const model = scriptedModel("m", answer);
  await expect(ask(model, ["a", "b"], { signal: stop.signal, concurrency: 1 })).rejects.toThrow("Stopped");
  expect(answer).toHaveBeenCalledTimes(1);
  await ask(model, ["a", "b"]);
  expect(answer).toHaveBeenCalledTimes(2);
});

test("a fault that stops the run waits for the paid replies in flight, and says so", async () => {
  const { baseUrl, received } = await scriptedServer(async (request, response) => {
    if (promptIn(request) === "slow") return sleep(2500, completion("1"));
    await vi.waitUntil(() => received.length > 1);
    sendJson(response, 402, { error: { message: "Insufficient credits" } });
  });
  const warnings: string[] = [];
  await expect(
    ask("openai:m", ["broke", "slow"], { baseUrl, onProgress: warningsInto(warnings) }),
  ).rejects.toThrow("credit");
  expect(warnings).toEqual([expect.stringMatching(/credit.*Waiting for 1 reply/)]);
  expect((await ask("openai:m", ["slow"], { baseUrl })).records[0].score).toBe(1);
  expect(received).toHaveLength(2);
});

test("a long wait for Retry-After is announced", async () => {
  const { baseUrl } = await scriptedServer((_, response) => tooMany(response, "3000"));
  const stop = new AbortController();
  const onProgress = ({ message }) => message && stop.abort(new Error(message));
  await expect(ask("openai:m", ["a"], { baseUrl, signal: stop.signal, onProgress })).rejects.toThrow(
    /openai:m asks for a wait.* by \d\d:\d\d UTC/,
  );
});

test("a 403 for some prompts fails those alone, though they fail first and are all that a rerun asks for", async () => {
  const { baseUrl } = await scriptedServer((request, response) =>
    /[02468]$/.test(promptIn(request))
      ? void response.writeHead(403).end("Blocked by the firewall")
      : sleep(100, completion("1")),
  );
  for (const _ of [1, 2])
    expect((await ask("openai:m", numbered(80), { baseUrl })).manifest.unanswered).toBe(40);
});

test.each([
  [403, InputError],
  [400, InputError],
  [500, IncompleteError],
])("first calls that all get the same %i stop the run with that cause", async (status, kind) => {
  const { baseUrl, received } = await scriptedServer((_, response) =>
    sendJson(response, status, { error: { message: `Not like that (req_${1e6 + received.length})` } }),
  );
  const stopped = await ask("openai:m", numbered(500), { baseUrl, retries: 0, concurrency: 4 }).catch(
    (error) => error,
  );
  expect(stopped).toBeInstanceOf(kind);
  expect(stopped.message).toMatch(/first 32 calls to openai:m all failed .*Not like that/);
  expect(received.length).toBeLessThan(60);
  const few = (options = {}) => ask("openai:m", numbered(12), { baseUrl, retries: 0, ...options });
  await expect(few()).rejects.toThrow("first 12 calls");
  expect((await few({ keepGoing: true })).manifest.unanswered).toBe(12);
});

test("a reply that used its whole limit is truncated, though the server says stop", async () => {
  const { baseUrl } = await scriptedServer(() => completion("1"));
  const statusAt = async (maxTokens: number) =>
    (await ask("vllm:m", ["a"], { baseUrl }, { sampling: { maxTokens } })).records[0].status;
  expect([await statusAt(5), await statusAt(6)]).toEqual(["truncated", "answered"]);
});

test.each(['\'{"status": "answ\'', "NULL", "'[]'", "x'00ff'", "CAST(x'7bff' AS TEXT)"])(
  "a cached reply that became %s is asked for again",
  async (damage) => {
    const answer = vi.fn((prompt: string) => prompt);
    const model = scriptedModel("m", answer);
    await ask(model, ["first", "second"]);
    const cache = new ResponseCache();
    cache.execute(`UPDATE replies SET reply = ${damage} WHERE reply LIKE '%second%'`);
    cache.close();
    const warnings: string[] = [];
    for (const _ of [1, 2]) {
      const { records } = await ask(model, ["first", "second"], { onProgress: warningsInto(warnings) });
      expect(records.map(({ response }) => response)).toEqual(["first", "second"]);
    }
    expect(answer).toHaveBeenCalledTimes(3);
    expect(warnings).toEqual([expect.stringContaining("damaged reply")]);
  },
);
