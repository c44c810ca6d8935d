import { afterEach, expect, test, vi } from "vitest";
import { estimate, openModel, runFollow } from "../../src/index.js";
import { scratchFolder } from "../support/files.js";
import { scriptedServer, sendJson } from "../support/scripted.js";

afterEach(() => vi.unstubAllEnvs());

test("a dry run needs no key, and a real run is refused without one before any call", async () => {
  const { baseUrl, received } = await scriptedServer(() => ({}));
  const models = [{ model: "openai:shop", baseUrl, keyVariable: "KEYS_TEST_UNSET" }];
  const options = { models, langs: ["de"], limit: 2, out: scratchFolder() };
  expect((await estimate(runFollow, options))[0].calls).toBeGreaterThan(0);
  await expect(runFollow(options)).rejects.toThrow("needs a key");
  expect(received).toEqual([]);
});

test("a key in OPENAI_CUSTOM_HEADERS is left out of an error that repeats it", async () => {
  const { baseUrl } = await scriptedServer(({ headers }, response) =>
    sendJson(response, 400, { error: { message: `Unknown: ${headers["x-gateway-key"]}` } }),
  );
  vi.stubEnv("OPENAI_BASE_URL", baseUrl);
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: gateway-secret");
  const model = await openModel("openai:shop");
  const messages = [{ role: "user", content: "Hi" }];
  await expect(model.chat({ kind: "chat", messages, sampling: { maxTokens: 9 } })).rejects.toThrow(
    "Unknown: [key]",
  );
});
