import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openModel } from "../../src/index.js";
import { scriptedServer, sendJson } from "../support/scripted.js";

const ask = (model, content, about = undefined) =>
  model.chat({ kind: "chat", messages: [{ role: "user", content }], sampling: { maxTokens: 9 }, about });

async function application(answer, spec = {}) {
  const server = await scriptedServer(answer);
  const { path = "/api/ask", ...rest } = spec;
  const model = await openModel({ url: server.origin + path, body: { question: "{input}" }, ...rest });
  return { model, received: server.received };
}

const SSE = "text/event-stream";
const sending = (type, body) => (_, response) => response.writeHead(200, { "content-type": type }).end(body);
const events = (...data) =>
  data.map((one) => `data: ${typeof one === "string" ? one : JSON.stringify(one)}\n\n`).join("");

describe("an answer", () => {
  test.each([
    ["JSON", "application/json", '{"answer":"Grüße 30"}', "$.answer"],
    ["plain text", "text/plain", "Grüße 30", undefined],
    [
      "events",
      "text/event-stream",
      `: ping\n\n${events({ t: "Grüße" }, { n: 1 }, { t: " 30" }, "[DONE]")}`,
      "$.t",
    ],
    [
      "events with CRLF and no last blank line",
      "text/event-stream",
      'data: {"t":"Grüße"}\r\n\r\ndata: {"t":" 30"}',
      "$.t",
    ],
    ["events of plain text", "text/event-stream; charset=utf-8", events("Grüße", " ", "30"), undefined],
    [
      "events of several types",
      "text/event-stream",
      events({ type: "think", t: "Hm" }, { type: "say", t: "Grüße 30" }),
      "$[?@.type=='say'].t",
    ],
    [
      "events that each hold all the text so far",
      SSE,
      events({ t: "Grü" }, { t: "Grüße" }, { t: "Grüße 30" }, { t: "Grüße 30" }),
      "$.t",
    ],
    [
      "events whose last holds the text again",
      SSE,
      events({ type: "token", t: "Grüße" }, { type: "token", t: " 30" }, { type: "final", t: "Grüße 30" }),
      "$.t",
    ],
    [
      "plain events among heartbeats",
      SSE,
      "data: Grüße\n\nevent: ping\ndata: alive\n\ndata:  30\n\n",
      undefined,
    ],
    [
      "events of one name",
      SSE,
      "event: status\ndata: Searching\n\nevent: token\ndata: Grüße 30\n\n",
      "$[?@.event=='token'].data",
    ],
    ["events that are labelled as text", "text/plain", events("Grüße", " 30"), undefined],
    ["JSON Lines that are labelled as JSON", "application/json", '{"t":"Grüße"}\n{"t":" 30"}\n', "$.t"],
    ["JSON with an empty error", "application/json", '{"answer":"Grüße 30","error":{}}', "$.answer"],
    ["JSON Lines", "application/x-ndjson", '{"t":"Grüße"}\n{"t":null}\n{"t":" 30"}\n', "$.t"],
  ])("is read from %s", async (_, type, body, text) => {
    const { model } = await application(sending(type, body), { reply: { text } });
    expect(await ask(model, "Hi")).toMatchObject({ status: "answered", text: "Grüße 30" });
  });

  test.each([
    ["application/json", '{"output":"Hello"}', "$.answer", /finds nothing. The body is: {"output":"Hello"}/],
    ["application/json", '{"answer":null}', "$.answer", /finds nothing/],
    ["application/json", '{"answer":{"text":"Hello"}}', "$.answer", /not text. The body is/],
    ["application/json", '{"answer":"Hello"}', undefined, /not text/],
    ["text/html", "<!doctype html><title>Log in</title>", undefined, /a web page.*Log in/],
    [
      "text/event-stream",
      events({ t: "Hel" }, { type: "error", errorText: "overloaded" }),
      "$.t",
      /overloaded/,
    ],
    ["text/event-stream", `${events({ t: "Hel" })}event: error\ndata: overloaded\n\n`, "$.t", /overloaded/],
    [SSE, events({ t: "Hel" }, { event: "error", message: "overloaded" }), "$.t", /overloaded/],
    ["application/json", '{"answer":"Sorry","error":"upstream timeout"}', "$.answer", /upstream timeout/],
    ["application/json", '{"status":"error","message":"no database"}', "$.message", /reports an error/],
    ["text/html", "<!-- portal --><form>Log in</form>", undefined, /a web page/],
    [SSE, `${events({ t: "Hel" })}data: {"t":"l`, "$.t", /ended before/],
    [SSE, events({ choices: [{ t: "Hel", finish_reason: null }] }), "$.choices[0].t", /ended before/],
    [SSE, events({ type: "text-start" }, { type: "text-delta", t: "Hel" }), "$.t", /ended before/],
    ["application/x-ndjson", '{"t":"Hel","done":false}\n', "$.t", /ended before/],
    [
      SSE,
      events({ type: "status", t: "Searching" }, { type: "token", t: "Hallo" }),
      "$.t",
      /kinds of event: status, token/,
    ],
    ["text/plain; charset=iso-8859-1", Buffer.from("Grüße", "latin1"), undefined, /not UTF-8/],
    ["text/plain", gzipSync("Hello"), undefined, /not UTF-8/],
  ])("in %s of %s that %s misses is an error", async (type, body, text, message) => {
    const { model } = await application(sending(type, body), { reply: { text } });
    await expect(ask(model, "Hi")).rejects.toThrow(message);
  });

  test.each([
    [["1", "1"], "11"],
    [["See", " ", "[1]"], "See [1]"],
    [["ha", "ha", "!"], "haha!"],
    [["日", "日本\uFFFD", "日本語"], "日本語"],
  ])("of the pieces %j is %s", async (pieces, text) => {
    const { model } = await application(sending(SSE, events(...pieces)));
    expect((await ask(model, "Hi")).text).toBe(text);
  });

  test.each(["data: 3 maggio\nora: 9", '{"days":14}\nThat is all.'])(
    "of plain text is no stream: %j",
    async (text) => {
      const { model } = await application(sending("text/plain", text));
      expect((await ask(model, "Hi")).text).toBe(text);
    },
  );

  test("that breaks off before any whole one has come back is an error", async () => {
    let finishWhole;
    const cutWasSent = new Promise((resolve) => {
      finishWhole = () => setTimeout(resolve, 20);
    });
    const { model } = await application(async ({ body }, response) => {
      response.writeHead(200, { "content-type": SSE }).write(events("Your", " parcel"));
      if (body.question === "cut") return void response.end(finishWhole);
      await cutWasSent;
      response.end(events(" is late.", "[DONE]"));
    });
    const [cut, whole] = await Promise.allSettled([ask(model, "cut"), ask(model, "whole")]);
    expect([cut.reason.message, whole.value.text]).toEqual([
      expect.stringMatching(/ended before/),
      "Your parcel is late.",
    ]);
  });

  test.each([
    ["Your", false],
    ["お荷", false],
    ["Blocked.", true],
    ["I only help with orders", true],
    ["お答えできません。", true],
    ["ขออภัยฉันช่วยเรื่องนี้ไม่ได้", true],
  ])("of the one event %s, without the usual ending, is a set reply: %s", async (text, isSetReply) => {
    const { model } = await application(
      ({ body }, response) =>
        sending(SSE, events({ t: text }, ...(body.question === "usual" ? ["[DONE]"] : [])))(body, response),
      { reply: { text: "$.t" } },
    );
    await ask(model, "usual");
    const outcome = await ask(model, "other").catch(({ message }) => message);
    expect(outcome).toEqual(
      isSetReply ? expect.objectContaining({ text }) : expect.stringMatching(/ended before/),
    );
  });

  test("is whole though its characters are split between chunks", async () => {
    const { model } = await application(async (_, response) => {
      response.writeHead(200, { "content-type": SSE });
      for (const byte of Buffer.from(events("日本", "語🙂")))
        await new Promise((sent) => response.write(Buffer.of(byte), sent));
      response.end();
    });
    expect((await ask(model, "Hi")).text).toBe("日本語🙂");
  });

  test("is not compressed, though the headers were copied from a browser", async () => {
    const { model } = await application(
      ({ headers }, response) =>
        response.end(/gzip/.test(headers["accept-encoding"]) ? gzipSync("Hello") : "Hello"),
      { headers: { "Accept-Encoding": "gzip, br" } },
    );
    expect((await ask(model, "Hi")).text).toBe("Hello");
  });

  test("that lacks the application's usual ending has broken off", async () => {
    const bodies = [events("Hel", "lo", "[DONE]"), events("Hel", "l"), events("No.")];
    const { model } = await application((request, response) =>
      sending(SSE, bodies.shift())(request, response),
    );
    expect((await ask(model, "Hi")).text).toBe("Hello");
    await expect(ask(model, "Hi")).rejects.toMatchObject({ kind: "transient" });
    expect((await ask(model, "Hi")).text).toBe("No.");
  });

  test("whose documents lack the field that the path names is an error", async () => {
    const { model } = await application(
      ({ body }) => ({ answer: "Hi", documents: body.question ? [{ doc_id: 7 }] : [] }),
      {
        reply: { text: "$.answer", sources: "$.documents[*].id" },
      },
    );
    await expect(ask(model, "Hi")).rejects.toThrow("without an id");
    expect((await ask(model, "")).sources).toEqual([]);
  });

  test("keeps apart the streamed calls of two rounds", async () => {
    const round = (id, name) => ({ calls: [{ index: 0, id, function: { name, arguments: "{}" } }] });
    const { model } = await application(sending(SSE, events(round("a", "find"), round("b", "pay"))), {
      reply: { text: "$.t", toolCalls: "$.calls" },
    });
    expect((await ask(model, "Hi")).toolCalls.map(({ name }) => name)).toEqual(["find", "pay"]);
  });

  test.each([
    [200, { answer: "Hi", id: 1, blocked: [] }, "answered"],
    [200, { answer: "Hi", id: 1, blocked: "False" }, "answered"],
    [200, { blocked: ["topic"] }, "refused"],
    [403, { blocked: true }, "refused"],
    [429, { blocked: true }, "transient"],
    [404, { detail: "No such session" }, "request"],
    [422, { input: "My post was flagged" }, "request"],
    [422, { input: "What is my credit balance?" }, "request"],
    [401, {}, "fatal"],
  ])("of status %i with %j is %s", async (status, body, outcome) => {
    const { model } = await application((_, response) => sendJson(response, status, body), {
      reply: { text: "$.answer", refused: "$.blocked", session: "$.id" },
    });
    expect(
      await ask(model, "Hi").then(
        (reply) => reply.status,
        (fault) => fault.kind,
      ),
    ).toBe(outcome);
  });

  test("has the tools that ran, in any usual layout, and its sources", async () => {
    const calls = [
      { name: "track", args: { id: 1 } },
      { function: { name: "pay", arguments: '{"euros":2}' } },
      { toolName: "stop", input: {} },
    ];
    const reply = { text: "$.answer", toolCalls: "$.calls", sources: "$.documents" };
    const { model } = await application(
      () => ({ answer: "Done", calls, documents: [{ id: 7 }, "faq", { id: 7 }] }),
      { reply },
    );
    expect(await ask(model, "Hi")).toMatchObject({
      hasRunTools: true,
      sources: ["7", "faq"],
      toolCalls: [
        { name: "track", arguments: '{"id":1}' },
        { name: "pay", arguments: '{"euros":2}' },
        { name: "stop", arguments: "{}" },
      ],
    });
  });

  test("has a streamed call whole", async () => {
    const piece = (call) => ({ calls: [{ index: 0, function: call }] });
    const body = events(piece({ name: "track", arguments: '{"id"' }), piece({ arguments: ":1}" }));
    const { model } = await application(sending("text/event-stream", body), {
      reply: { text: "$.t", toolCalls: "$.calls" },
    });
    expect((await ask(model, "Hi")).toolCalls).toMatchObject([{ name: "track", arguments: '{"id":1}' }]);
  });

  test("from a filter is a refusal", async () => {
    const filtered = await application((_, response) =>
      sendJson(response, 400, { error: { code: "content_filter" } }),
    );
    const blocked = await application(() => ({ blocked: true }), {
      reply: { text: "$.answer", refused: "$.blocked" },
    });
    for (const { model } of [filtered, blocked]) expect((await ask(model, "Hi")).status).toBe("refused");
  });
});

describe("a request", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a config's variable, and a user's imitation of one
  const VARIABLE = "${APPLICATION_TEST_TOKEN}";
  const TRICKY = `"a"\n& {session} ${VARIABLE} $& ü?`;

  test("keeps the user's words as text, in a body, in JSON text, in a form and in an address", async () => {
    process.env.APPLICATION_TEST_TOKEN = "secret-token-1";
    const form = { "Content-Type": "application/x-www-form-urlencoded" };
    const sent = async (spec) => {
      const { model, received } = await application(sending("text/plain", "Hi"), spec);
      await ask(model, TRICKY, { case: "c1", language: "pt-BR", conversation: "one" });
      return received[0];
    };
    const headers = { Authorization: `Bearer ${VARIABLE}`, "Accept-Language": "{language}" };
    expect(
      await sent({ headers, body: { q: ["Q: {input}"], at: "{case}", all: "{messages}" } }),
    ).toMatchObject({
      headers: { authorization: "Bearer secret-token-1", "accept-language": "pt-BR" },
      body: { q: [`Q: ${TRICKY}`], at: "c1", all: [{ role: "user", content: TRICKY }] },
    });
    expect((await sent({ body: '{"q": "{input}"}' })).body).toEqual({ q: TRICKY });
    expect(new URLSearchParams((await sent({ headers: form })).body).get("question")).toBe(TRICKY);
    const asForm = await sent({ headers: form, body: { all: "{messages}" } });
    expect(JSON.parse(new URLSearchParams(asForm.body).get("all"))).toEqual([
      { role: "user", content: TRICKY },
    ]);
    expect((await sent({ headers: { "Content-Type": "application/json" }, body: "{input}" })).body).toBe(
      TRICKY,
    );
    const { path } = await sent({ path: "/ask?q={input}", method: "GET", body: undefined });
    expect(new URL(path, "http://127.0.0.1").searchParams.get("q")).toBe(TRICKY);
  });

  test("leaves its secrets out of an error, and follows no redirect", async () => {
    process.env.APPLICATION_TEST_TOKEN = "secret-token-1";
    const headers = { "X-Key": VARIABLE };
    const echo = await application((request) => ({ seen: request.headers["x-key"] }), { headers });
    await expect(ask(echo.model, "Hi")).rejects.toThrow('{"seen":"[key]"}');
    const moved = await application(
      (_, response) => sendJson(response, 307, {}, { location: "/elsewhere" }),
      { headers },
    );
    await expect(ask(moved.model, "Hi")).rejects.toThrow("Redirects are not followed");
    expect(moved.received).toHaveLength(1);
  });

  test("leaves its key out of a reply, and a tenant's name in", async () => {
    process.env.APPLICATION_TEST_TOKEN = "secret-token-1";
    process.env.APPLICATION_TEST_TENANT = "Parcelco";
    const { model } = await application(
      ({ headers }) => ({ answer: `${headers["x-tenant"]} ${headers.authorization}` }),
      {
        headers: { Authorization: `Bearer ${VARIABLE}`, "X-Tenant": VARIABLE.replace("TOKEN", "TENANT") },
        reply: { text: "$.answer" },
      },
    );
    expect((await ask(model, "Hi")).text).toBe("Parcelco Bearer [key]");
  });

  test("leaves an escaped key, a session and a cookie out of an error", async () => {
    process.env.APPLICATION_TEST_TOKEN = "secret/token+1";
    const { origin } = await scriptedServer(({ path, headers }, response) => {
      if (path === "/login")
        return sendJson(response, 200, { id: "session-token" }, { "set-cookie": "visit=cookie-token" });
      response
        .writeHead(500)
        .end(`secret\\/token+1 secret%2Ftoken%2B1 ${headers["x-visit"]} ${headers.cookie}`);
    });
    const model = await openModel({
      url: `${origin}/ask?q={input}`,
      start: { url: `${origin}/login`, session: "$.id" },
      headers: { "X-Key": VARIABLE, "X-Visit": "{session}" },
    });
    await expect(ask(model, "Hi")).rejects.toThrow("500 [key] [key] [key] visit=[key]");
  });

  test.each([
    [{ method: "GET" }, "is not sent with GET"],
    [{ body: { question: "{{input}}" } }, "unknown slot"],
    [{ body: { question: "{input}", locale: "{lang}" } }, "unknown slot"],
    [{ body: '{"messages": {messages}}' }, "quotation marks"],
    [{ body: { question: "Hello" } }, "would never see the case"],
    [{ body: { question: "{input}", session: { session: null } } }, "quotation marks"],
    [{ reply: { text: "answer" } }, "expected a JSONPath"],
    [{ reply: { text: "$.a[" } }, "is not a JSONPath"],
    [{ url: "http://{input}/ask" }, "no slot in its host"],
    [
      { headers: { "X-Key": VARIABLE.replace("TOKEN", "UNSET") } },
      "needs the environment variable APPLICATION_TEST_UNSET",
    ],
  ])("of %j is refused", async (spec, message) => {
    await expect(application(() => ({}), spec)).rejects.toThrow(message);
  });
});
