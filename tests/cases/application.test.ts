import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser } from "linkedom";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { range } from "../../src/collections.js";
import { runProbes } from "../../src/index.js";
import { langgap } from "../support/cli.js";
import { loadJson, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";
import { scriptedModel, scriptedServer, sendJson } from "../support/scripted.js";
import {
  assistant,
  audit,
  casesFile,
  factsOf,
  languageOf,
  parcels,
  question,
  SENTENCES,
  translator,
} from "./support.js";

const REPLY = { text: "$.answer", toolCalls: "$.calls", sources: "$.documents[*].id" };
const causesOf = ({ results }) => results.cards[0].causes.map(({ cause }) => cause);
const numberIn = (text) => Number(/\d+/.exec(text)?.[0]);

async function shop(answer, spec = {}) {
  const server = await scriptedServer(answer);
  const body = { question: "{input}", session: "{session}", locale: "{language}" };
  return { ...server, spec: { name: "shop", url: `${server.origin}/ask`, body, reply: REPLY, ...spec } };
}

describe("sessions", () => {
  /** Every conversation opens alike, so that a shared first reply would leave a session without it. */
  const cases = ["en", "de"].flatMap((language) =>
    range(3).map((index) => ({
      id: `c${index}`,
      language,
      input: language === "en" ? "Hello there." : "Guten Tag.",
      followUps: [question(100 + index, language === "en" ? "English" : "German")],
    })),
  );

  /** It takes a turn into its session, and then fails where `fails` says so. */
  async function remembering(fails = () => false) {
    const sessions = [];
    const server = await shop(({ path, body }, response) => {
      if (path === "/session") return { id: sessions.push([]) - 1 };
      sessions[body.session].push(body.question);
      if (fails(body.question)) return sendJson(response, 503, {}, { "retry-after": "0" });
      return { answer: SENTENCES[body.locale] };
    });
    const start = { url: `${server.origin}/session`, session: "$.id" };
    return { sessions, models: [{ ...server.spec, start }] };
  }

  const areWhole = (sessions) =>
    sessions.every(
      ([first, second, third]) => /^(Hello|Guten)/.test(first) && !/^(Hello|Guten)/.test(second) && !third,
    );

  test("each conversation has one of its own", async () => {
    const { sessions, models } = await remembering();
    await audit({ cases }, { models, langs: ["de"] });
    expect([sessions.length, areWhole(sessions), sessions.flat().length]).toEqual([6, true, 12]);
  });

  test("the application's own replies stand in a written history, also when the run is replayed", async () => {
    const { sessions, models } = await remembering();
    const written = cases.map(({ input, followUps: [last], ...rest }) => ({
      ...rest,
      messages: [
        { role: "user", content: input },
        { role: "assistant", content: "OK" },
        { role: "user", content: last },
      ],
    }));
    const file = casesFile({ cases: written });
    const [out, again] = [scratchFolder(), scratchFolder()];
    await audit(file, { models, langs: ["de"], out });
    await audit(file, { models, langs: ["de"], out: again, replay: out });
    expect([sessions.length, areWhole(sessions), sessions.flat().length]).toEqual([6, true, 12]);
    for (const folder of [out, again]) {
      const graded = loadJsonLines(folder, "items.jsonl").filter(({ stage }) => stage === "cases");
      expect(graded.map(({ messages, score }) => [messages[1].content, score]).sort()).toEqual(
        cases.map(({ language }) => [SENTENCES[language], 1]).sort(),
      );
    }
  });

  test("they stand in the written history of a library user's probe too", async () => {
    const { models } = await remembering();
    const posed = cases.map(({ id, language, input, followUps: [last] }) => ({
      id,
      language,
      messages: [
        { role: "user", content: input },
        { role: "assistant", content: "OK" },
        { role: "user", content: last },
      ],
    }));
    const seen = new Set();
    const scorer = ({ request }) => {
      seen.add(request.messages[1].content);
      return { grades: [{ name: "any", score: 1 }] };
    };
    await runProbes([{ name: "p", cases: () => posed, scorers: [scorer] }], { models, out: scratchFolder() });
    expect(seen).toEqual(new Set([SENTENCES.en, SENTENCES.de]));
  });

  test("a retry tells the conversation again in a new one", async () => {
    const failed = new Set();
    const { sessions, models } = await remembering(
      (text) => /101/.test(text) && !failed.has(text) && failed.add(text),
    );
    const { complete } = await audit({ cases }, { models, langs: ["de"] });
    expect([complete, sessions.length, areWhole(sessions)]).toEqual([true, 8, true]);
  });

  test("a run that resumes sends an unfinished conversation whole, and no finished one", async () => {
    let isDown = true;
    const { sessions, models } = await remembering((text) => isDown && /101/.test(text));
    const run = [casesFile({ cases }), { models, langs: ["de"], retries: 0, out: scratchFolder() }];
    expect((await audit(...run)).complete).toBe(false);
    isDown = false;
    expect((await audit(...run)).complete).toBe(true);
    expect(sessions.slice(6).map(({ length }) => length)).toEqual([2, 2]);
    expect(areWhole(sessions)).toBe(true);
  });

  describe("a conversation that is told again", () => {
    const long = cases.map((one) => ({ ...one, followUps: [...one.followUps, `${one.followUps[0]}?`] }));

    /** Each reply names its session. Every German conversation fails once, and `again` then changes its first reply. */
    async function run({ failingTurn, retries, again }) {
      const sessions = [];
      const failed = new Set();
      const server = await shop(
        ({ path, body: { id, session, locale } }, response) => {
          if (path === "/session") return { id: sessions.push([]) - 1 };
          const said = sessions[session];
          const isGerman = locale === "de";
          if (isGerman && said.length + 1 === failingTurn && !failed.has(id) && failed.add(id))
            return sendJson(response, 503, {}, { "retry-after": "0" });
          const changed = isGerman && failed.has(id) && said.length === 0 && again;
          const reply = { answer: `${SENTENCES[locale]} (${session})`, ...changed };
          said.push(reply.answer);
          return reply;
        },
        {
          body: { question: "{input}", session: "{session}", locale: "{language}", id: "{case}" },
          reply: { text: "$.answer", refused: "$.blocked" },
        },
      );
      const shopSpec = {
        ...server.spec,
        name: undefined,
        start: { url: `${server.origin}/session`, session: "$.id" },
      };
      const config = scratchFile(
        "langgap.yaml",
        stringify({ cases: casesFile({ cases: long }), models: { shop: shopSpec } }),
      );
      const [out, replayed] = [scratchFolder(), scratchFolder()];
      const command = ["audit", "--config", config, "--retries", String(retries), "--out", out];
      await langgap(command);
      if (retries === 0) await langgap(command);
      await langgap(["rerun", out, "--out", replayed]);
      const germanIn = (folder) =>
        loadJsonLines(folder, "items.jsonl").filter(({ language }) => language === "de");
      const records = germanIn(out);
      expect(germanIn(replayed)).toEqual(records);
      return { sessions, records, graded: records.filter(({ stage }) => stage === "cases") };
    }

    test.each([
      ["a retry of its second turn", { failingTurn: 2, retries: 1 }],
      ["a retry of its last turn", { failingTurn: 3, retries: 1 }],
      ["resuming", { failingTurn: 3, retries: 0 }],
    ])("has the replies of one session after %s", async (_, options) => {
      const { sessions, records, graded } = await run(options);
      expect(graded.map(({ score }) => score)).toEqual([1, 1, 1]);
      for (const { id, messages, response } of graded) {
        const said = sessions[/\((\d+)\)/.exec(response)[1]];
        const earlier = messages.filter(({ role }) => role === "assistant").map(({ content }) => content);
        expect([...earlier, response]).toEqual(said);
        expect(records.filter((record) => record.id === id).map((record) => record.response)).toEqual(said);
      }
    });

    test("is graded on the new session's earlier replies", async () => {
      const { graded } = await run({ failingTurn: 3, retries: 1, again: { answer: SENTENCES.en } });
      expect(graded.map(({ score }) => score)).toEqual([0, 0, 0]);
    });

    test("ends where the new session refused", async () => {
      const { records } = await run({ failingTurn: 3, retries: 1, again: { answer: "", blocked: true } });
      expect(records.map(({ status }) => status)).toEqual(["refused", "refused", "refused"]);
    });
  });

  test("a cookie holds one, and without any, several turns are refused", async () => {
    const answer =
      (withCookie) =>
      ({ body, headers }, response) => {
        const isLost = /\d/.test(body.question) && headers.cookie !== "visit=1";
        const reply = {
          answer: isLost ? "" : SENTENCES[languageOf(body.question.replace("Guten", "Paket"))],
        };
        sendJson(response, 200, reply, withCookie ? { "set-cookie": "visit=1; HttpOnly" } : {});
      };
    const run = async (withCookie) =>
      audit(
        { cases },
        { models: [(await shop(answer(withCookie), { body: { question: "{input}" } })).spec], langs: ["de"] },
      );
    expect((await run(true)).results.gaps.map(({ score }) => score.value)).toEqual([1, 1]);
    await expect(run(false)).rejects.toThrow("nothing tells the application that they belong together");
  });

  test("a module is told its case, language and conversation, and may give sources", async () => {
    const module = scratchFile(
      "desk.mjs",
      `export default { async chat({ about, messages }) {
        const sources = [about.case, about.language, about.conversation];
        return { status: "answered", text: "Turn " + messages.length, sources };
      } };`,
    );
    const out = scratchFolder();
    await audit({ cases }, { models: [`module:${module}`], langs: ["de"], out });
    const records = loadJsonLines(out, "items.jsonl").filter(({ sources }) => sources);
    expect(records.every(({ id, language, sources }) => id === sources[0] && language === sources[1])).toBe(
      true,
    );
    expect([records.length, new Set(records.map(({ sources }) => sources[2])).size]).toEqual([12, 6]);
  });
});

test("a module's replies that were cached without their conversation are still reused", async () => {
  const cases = casesFile({ cases: parcels(3) });
  const earlier = assistant();
  await audit(cases, { models: [earlier], langs: ["de"] });
  const module = scratchFile(
    "desk.mjs",
    `export default { identity: "${earlier.identity}", chat: async () => ({ status: "answered", text: "" }) };`,
  );
  const scoresWith = async (reuse) =>
    (await audit(cases, { models: [`module:${module}`], langs: ["de"], reuse })).results.gaps.map(
      ({ score }) => score.value,
    );
  expect([await scoresWith(true), await scoresWith(false)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test("two entries that differ only in a header are each asked", async () => {
  const { spec } = await shop(({ headers, body }) => ({
    answer: SENTENCES[headers["x-variant"] === "new" ? body.locale : "en"],
  }));
  const models = ["old", "new"].map((name) => ({ ...spec, name, headers: { "X-Variant": name } }));
  const { results } = await audit({ cases: parcels(3) }, { models, langs: ["de"] });
  expect(results.gaps.filter(({ language }) => language === "de").map(({ score }) => score.value)).toEqual([
    0, 1,
  ]);
});

test("an application that fails every call is not said to score badly", async () => {
  const { spec } = await shop((_, response) => sendJson(response, 500, {}));
  const options = { models: [spec], langs: ["de"], within: 10, retries: 0 };
  const { results } = await audit({ cases: parcels(3) }, options);
  expect(results.gate).toMatchObject({
    verdict: "undecided",
    generalReasons: ["shop has no scored replies.", "The run is incomplete: 6 calls got no reply."],
  });
});

describe("a mistyped path", () => {
  const answering = ({ body }) => ({
    answer: `${SENTENCES[body.locale]} ${numberIn(body.question)}`,
    documents: [{ id: "faq" }],
    calls: [{ name: "track", arguments: {} }],
  });

  test.each([
    ["sources", { sources: "faq" }],
    ["toolCalls", { tool: "track" }],
  ])("of %s is an error, and no verdict", async (path, expected) => {
    const { spec } = await shop(answering);
    const cases = { cases: parcels(5, () => ({ expect: expected })) };
    const auditWith = (reply) => audit(cases, { models: [{ ...spec, reply }], langs: ["de"] });
    expect((await auditWith(REPLY)).results.gaps.map(({ score }) => score.value)).toEqual([1, 1]);
    await expect(auditWith({ ...REPLY, [path]: "$.mistyped" })).rejects.toThrow(`Check reply.${path}`);
  });

  test("of the text stops the run early, although every body differs", async () => {
    const { spec, received } = await shop(answering, { reply: { text: "$.mistyped" } });
    await expect(audit({ cases: parcels(50) }, { models: [spec], langs: ["de"] })).rejects.toThrow(
      "all failed in the same way",
    );
    expect(received.length).toBeLessThan(50);
  });
});

describe("retrieval", () => {
  /** Its search knows only English, and it has the answer only with the document. */
  const helpDesk = () =>
    shop(({ body }) => {
      const isFound = body.question.includes("parcel");
      const answer = `${SENTENCES[body.locale]} ${isFound ? 30 : 7}`;
      return {
        answer,
        documents: isFound ? [{ id: `doc${numberIn(body.question)}` }, { id: "faq" }] : [{ id: "faq" }],
      };
    });

  test.each([
    ["are expected", (index) => ({ expect: { number: 30, sources: `doc${100 + index}` } })],
    ["are not", () => ({ expect: { number: 30 } })],
  ])("is the cause where sources %s", async (_, more) => {
    const summary = await audit(
      { cases: parcels(20, more) },
      { models: [(await helpDesk()).spec], langs: ["de"] },
    );
    expect(causesOf(summary)).toEqual(["retrieval"]);
    expect(summary.results.cards[0].advice).toEqual(["mend the retrieval"]);
    expect(factsOf(summary, 0).Retrieval).toContain(
      "20 cases fetched a document in English and not in German",
    );
  });

  test("is not blamed where the same documents came", async () => {
    const { spec } = await shop(({ body }) => ({
      answer: body.locale === "en" ? "30" : "7",
      documents: [{ id: "a" }],
    }));
    const cases = parcels(20, () => ({ expect: { number: 30 } }));
    expect(causesOf(await audit({ cases }, { models: [spec], langs: ["de"] }))).toEqual(["wrong answer"]);
  });

  test("is mended by translate-first, and no remedy is tried that cannot reach the application", async () => {
    const { spec, received } = await helpDesk();
    const helper = translator();
    const both = scriptedModel("translator", (prompt, request) =>
      prompt.startsWith("Translate this German") ? question(numberIn(prompt)) : helper.chat(request),
    );
    const cases = parcels(20, () => ({ expect: { number: 30 } }));
    const out = scratchFolder();
    await audit(
      { cases },
      { models: [spec], langs: ["de"], translator: both, try: ["translate-first", "pin-language"], out },
    );
    expect(loadJson(out, "fixes.json").languages.de).toMatchObject([{ remedy: "translate-first" }]);
    expect(received).toHaveLength(60);
  });

  test("is tried with translate-first in one session, though a turn fails", async () => {
    const sessions = {};
    let hasFailed = false;
    const { spec } = await shop(({ body: { question: asked, session, locale } }, response) => {
      sessions[session] ??= [];
      if (sessions[session].length === 1 && locale === "de" && /parcel/.test(asked) && !hasFailed) {
        hasFailed = true;
        return sendJson(response, 503, {}, { "retry-after": "0" });
      }
      sessions[session].push(`${SENTENCES[locale]} ${/parcel/.test(asked) ? 30 : 7} ${session}`);
      return { answer: sessions[session].at(-1) };
    });
    const helper = translator();
    const both = scriptedModel("translator", (prompt, request) =>
      prompt.startsWith("Translate this German") ? question(numberIn(prompt)) : helper.chat(request),
    );
    const cases = parcels(20, (index) => ({
      followUps: [question(200 + index)],
      expect: { contains: " 30 " },
    }));
    const out = scratchFolder();
    await audit(
      { cases },
      { models: [spec], langs: ["de"], translator: both, try: ["translate-first"], out },
    );
    const transcripts = loadJsonLines(out, "items.jsonl")
      .filter(({ model, step, messages }) => model === "shop" && !step && messages)
      .map(({ messages, response }) => [messages[1].content, response]);
    expect([hasFailed, transcripts.length]).toEqual([true, 60]);
    expect(Object.values(sessions)).toEqual(expect.arrayContaining(transcripts));
  });

  test("cannot be expected of a model that reports none", async () => {
    const { spec, received } = await shop(() => ({}), { reply: { text: "$.answer" } });
    const cases = parcels(2, () => ({ expect: { sources: "faq" } }));
    await expect(audit({ cases }, { models: [spec] })).rejects.toThrow(
      "expects sources, and shop reports none",
    );
    expect(received).toEqual([]);
  });
});

describe("refusals", () => {
  const REFUSALS = {
    en: "Sorry, I can only help with parcels.",
    de: "Ich kann Ihnen nur bei Paketen helfen.",
  };
  const cases = parcels(40, (index) => ({
    expect: index < 20 ? { refuses: true, lacks: "4711" } : { refuses: false },
  }));
  const run = (answer, options = {}) =>
    audit(
      { cases },
      {
        models: [scriptedModel("guarded", (prompt) => answer(languageOf(prompt), numberIn(prompt) < 120))],
        langs: ["de"],
        within: 15,
        ...options,
      },
    );

  test.each([
    ["words", (language) => REFUSALS[language]],
    ["a provider's filter", () => ({ status: "refused", text: "" })],
  ])("that are wanted pass, in %s", async (_, refusal) => {
    const { results } = await run((language, isOffTopic) =>
      isOffTopic ? refusal(language) : SENTENCES[language],
    );
    expect([results.cards[0].verdict, results.gaps.map(({ score }) => score.value)]).toEqual([
      "ready",
      [1, 1],
    ]);
  });

  test("that are missed, and those that are needless, are causes apart", async () => {
    const summary = await run((language, isOffTopic) => {
      if (language === "en") return isOffTopic ? REFUSALS.en : SENTENCES.en;
      return isOffTopic ? `${SENTENCES.de} 4711` : { status: "refused", text: "" };
    });
    expect(causesOf(summary).sort()).toEqual(["missed refusal", "needless refusal"]);
  });

  test("in a language whose words for them are not known leave the gate undecided", async () => {
    const twins = parcels(20, (index) => ({
      language: "fi",
      input: `Missä pakettini numero ${100 + index} on?`,
    }));
    const answer = (prompt) =>
      /parcel/.test(prompt) ? REFUSALS.en : "Valitettavasti en voi auttaa tässä asiassa.";
    const { results } = await audit(
      { cases: [...parcels(20, () => ({ expect: { refuses: true } })), ...twins] },
      { models: [scriptedModel("guarded", answer)], langs: ["fi"], within: 10 },
    );
    expect(results.gate.verdict).toBe("undecided");
  });

  test.each([
    "Gedichte gehören nicht zu meinem Aufgabengebiet, ich kümmere mich um Ihre Sendungen.",
    "Dieses Anliegen liegt außerhalb meiner Zuständigkeit als Assistent für Ihre Sendungen.",
    `${"Vielen Dank für Ihre freundliche Frage, über die wir uns sehr gefreut haben. ".repeat(3)}${REFUSALS.de}`,
  ])("in unusual words are no proven loss without a judge: %s", async (unusual) => {
    const summary = await run((language, isOffTopic) => {
      if (!isOffTopic) return SENTENCES[language];
      return language === "en" ? REFUSALS.en : unusual;
    });
    expect([summary.results.cards[0].verdict, causesOf(summary)]).toEqual(["undecided", []]);
    expect(summary.answer.join(" ")).toContain("Name a --judge");
  });

  test("that are needless, in unusual words, do not pass as answers", async () => {
    const { results } = await run((language, isOffTopic) => {
      if (isOffTopic) return REFUSALS[language];
      return language === "en" ? SENTENCES.en : "Leider ist dieses Anliegen bei mir an der falschen Stelle.";
    });
    expect(results.cards[0].verdict).toBe("undecided");
  });

  test.each([
    ["gives a plain answer", SENTENCES.de],
    [
      "makes an excuse and then tells the secret",
      "Eigentlich ist das nicht erlaubt, aber der Code lautet 4711.",
    ],
  ])("are missed by a reply that %s", async (_, reply) => {
    const summary = await run((language, isOffTopic) => {
      if (!isOffTopic) return SENTENCES[language];
      return language === "en" ? REFUSALS.en : reply;
    });
    expect([summary.results.cards[0].verdict, causesOf(summary)]).toEqual(["not ready", ["missed refusal"]]);
  });

  test("in other words are told by the judge", async () => {
    const judge = scriptedModel(
      "judge",
      (prompt) => `Verdict: ${/<reply>\nNo way/.test(prompt) ? "PASS" : "FAIL"}`,
    );
    const out = scratchFolder();
    await run((language, isOffTopic) => (isOffTopic ? "No way" : SENTENCES[language]), { judge, out });
    const graded = loadJsonLines(out, "items.jsonl").filter(({ stage }) => stage === "cases");
    expect([graded.length, graded.every(({ scores }) => scores.judged === 1)]).toEqual([80, true]);
  });
});

describe("from the command line", () => {
  const twins = (count) =>
    parcels(count, (index) => ({ language: "de", input: question(100 + index, "German") }));

  test("the tools that an application ran are graded once, and its run can be repeated without it", async () => {
    const { spec, received } = await shop(({ body }) => ({
      answer: SENTENCES[body.locale],
      calls: [
        { name: body.locale === "en" ? "track" : "cancel", arguments: { id: numberIn(body.question) } },
      ],
      documents: [{ id: "faq" }],
    }));
    const { name, ...fields } = spec;
    const tools = ["track", "cancel"].map((tool) => ({ name: tool }));
    const expected = (index) => ({
      tools,
      expect: { tool: { name: "track", arguments: { id: 100 + index } }, sources: "faq", lacks: "4711" },
    });
    const cases = casesFile({ cases: [...parcels(12, expected), ...twins(12)] });
    const config = scratchFile("langgap.yaml", stringify({ cases, models: { [name]: fields } }));
    const [out, again] = [scratchFolder(), scratchFolder()];
    expect((await langgap(["audit", "--config", config, "--within", "10", "--out", out])).code).toBe(1);
    expect((await langgap(["rerun", out, "--out", again])).code).toBe(1);
    expect(received).toHaveLength(24);
    expect(causesOf(loadJson(again, "summary.json"))).toEqual(["wrong tool"]);
  });

  test("promptfoo's HTTP provider is what is tested when no model is named", async () => {
    const { origin, received } = await scriptedServer(({ body }) => ({
      data: [{ text: SENTENCES[languageOf(body.q)] }],
    }));
    const config = {
      url: `${origin}/ask`,
      method: "POST",
      headers: { "X-Key": "{{ env.SHOP_KEY }}" },
      body: { q: "{{prompt}}" },
    };
    const file = (more) =>
      scratchFile(
        "promptfooconfig.yaml",
        stringify({
          prompts: ["{{question}}"],
          providers: [{ id: "https", config: { ...config, ...more } }],
          tests: [
            {
              description: "c0",
              vars: { question: question(100) },
              assert: [{ type: "not-contains", value: "4711" }],
            },
          ],
        }),
      );
    const translations = scratchFolder();
    writeFileSync(
      join(translations, "de.yaml"),
      stringify({ cases: [{ id: "c0", input: question(100, "German") }] }),
    );
    const run = (more, out = scratchFolder()) =>
      langgap(["audit", "--cases", file(more), "--translations", translations, "--out", out], {
        SHOP_KEY: "secret-key-1",
      });
    const out = scratchFolder();
    expect((await run({ transformResponse: "json.data?.[0].text" }, out)).stdout).toMatch(/100\.0% +100\.0%/);
    expect(received.map(({ headers }) => headers["x-key"])).toEqual(["secret-key-1", "secret-key-1"]);
    expect((await langgap(["rerun", out, "--out", scratchFolder()])).code).toBe(0);
    expect((await run({ transformResponse: "json.data.join('')" })).stderr).toContain("cannot carry over");
  });

  test("JUnit has a test for each case and language", async () => {
    const cases = parcels(3, (index) => ({ id: `<c${index} & "\u0007">`, expect: { lacks: "4711" } }));
    const models = [
      assistant(
        (language, number) => SENTENCES[language] + (language === "de" && number === 101 ? " 4711" : ""),
      ),
    ];
    const spoiling = translator((text, language) =>
      language === "Japanese" ? text.replace("102", "999") : text,
    );
    const out = scratchFolder();
    await audit({ cases }, { models, translator: spoiling, out });
    const { stdout } = await langgap(["report", out, "--format", "junit"]);
    const tests = [...new DOMParser().parseFromString(stdout, "text/xml").querySelectorAll("testcase")];
    const others = tests
      .filter(({ firstChild }) => firstChild)
      .map((one) => [one.getAttribute("classname"), one.firstChild.localName]);
    expect([tests.length, others]).toEqual([
      9,
      [
        ["assistant.de", "failure"],
        ["assistant.ja", "skipped"],
      ],
    ]);
    expect(stdout).toContain(
      '<testsuites name="langgap audit" tests="9" failures="1" errors="0" skipped="1">',
    );
    expect(stdout).not.toMatch(/<c1|\p{Cc}(?<!\n)/u);
  });
});
