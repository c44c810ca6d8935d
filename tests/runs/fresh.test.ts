import { expect, test } from "vitest";
import { describeCache, estimate, mergeShards, runFollow } from "../../src/index.js";
import { loadJsonLines, scratchFolder } from "../support/files.js";
import { scriptedModel } from "../support/scripted.js";

/** A service whose replies can change behind its address. A run asks it 8 times, at $1 each. */
function changingService() {
  const service = { says: "old", calls: 0, onCall: () => {} };
  const model = scriptedModel("m", () => {
    service.calls++;
    service.onCall();
    return { status: "answered", text: service.says, usage: { inputTokens: 0, outputTokens: 1 } };
  });
  const out = scratchFolder();
  const options = {
    models: [{ ...model, price: { input: 0, output: 1e6 } }],
    langs: ["de"],
    limit: 4,
    maxTokens: 1,
    concurrency: 1,
    out,
  };
  const replies = async (more = {}) => {
    await runFollow({ ...options, ...more });
    return [...new Set(loadJsonLines(out, "items.jsonl").map(({ response }) => response))];
  };
  return { service, options, replies };
}

test("a fresh run asks again, later runs use its replies, and the old ones are kept", async () => {
  const { service, replies } = changingService();
  await replies();
  service.says = "new";
  expect([await replies(), await replies({ fresh: true }), await replies()]).toEqual([
    ["old"],
    ["new"],
    ["new"],
  ]);
  expect([service.calls, describeCache().models[0].replies]).toEqual([16, 16]);
  service.says = "newer";
  expect(await replies({ fresh: true })).toEqual(["newer"]);
});

test("a fresh run that was stopped buys only the rest", async () => {
  const { service, options, replies } = changingService();
  await replies();
  const stop = new AbortController();
  Object.assign(service, {
    says: "new",
    calls: 0,
    onCall: () => service.calls === 3 && stop.abort(new Error("stopped")),
  });
  await expect(replies({ fresh: true, signal: stop.signal })).rejects.toThrow("stopped");
  expect(await estimate(runFollow, { ...options, fresh: true })).toMatchObject([{ calls: 5, cached: 3 }]);
  expect(await replies({ fresh: true })).toEqual(["new"]);
  expect(service.calls).toBe(8);
});

test("a fresh run has a budget of its own, which holds over its restarts", async () => {
  const { service, options, replies } = changingService();
  await replies({ maxCost: 20 });
  service.calls = 0;
  const fresh = (maxCost) => runFollow({ ...options, fresh: true, maxCost });
  expect((await fresh(5)).complete).toBe(false);
  expect((await fresh(5)).complete).toBe(false);
  expect(service.calls).toBe(4);
  expect((await fresh(20)).complete).toBe(true);
  expect(service.calls).toBe(8);
});

test("merging fresh shards brings their replies into this machine's cache", async () => {
  const { service, options, replies } = changingService();
  await replies();
  service.says = "new";
  const shards = [scratchFolder(), scratchFolder()];
  for (const [index, out] of shards.entries())
    await runFollow({ ...options, out, shard: `${index + 1}/2`, fresh: true });
  await mergeShards({ shards, out: scratchFolder() });
  expect(await replies()).toEqual(["new"]);
  expect(service.calls).toBe(16);
});
