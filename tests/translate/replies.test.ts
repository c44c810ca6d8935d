import fc from "fast-check";
import { expect, test } from "vitest";
import { Prompts } from "../../src/studies/translate/calls/prompts.js";
import { readJudgement, readPick, readTranslation } from "../../src/studies/translate/calls/replies.js";
import { scratchFile } from "../support/files.js";

const answered = (text) => ({ status: "answered", text });

test.each([
  ['```json\n{"score":4}\n```', 4],
  ['{"reason":"It kept ```code {x}``` intact","score":5}', 5],
  ['The set {1, 2} is kept. {"score": "3", "reason": "ok"} Done {here}.', 3],
  ["{'Score': '4/5', reason: 'fine',}", 4],
  ['{"reason": "two\nlines", "score": 4.5}', 4.5],
  ['For example {"score": 1}. My verdict: {"score": 5}', 5],
  ["Looks good", undefined],
  ['{"score": 0}', undefined],
  ['{"score": 7}', undefined],
  ['{"score": "<value>"}', undefined],
  ['{"score": true}', undefined],
  ['{"reason": "unfinished", "score": 4', undefined],
])("the judgement %j gives %s", (text, rating) => {
  const { value, problem } = readJudgement(answered(text));
  expect(value?.rating).toBe(rating);
  expect(problem === undefined).toBe(rating !== undefined);
});

test("a translation must have every field, and lists of the source's length", () => {
  const source = { question: "Which?", choices: ["one", "2"] };
  const read = (reply) => readTranslation(answered(JSON.stringify(reply)), source);
  expect(read({ question: "Hva?", choices: ["en", 2], answer: "B", score: "5" }).value).toEqual({
    text: { question: "Hva?", choices: ["en", "2"] },
    selfScore: 5,
  });
  expect(read({ question: "Hva?", choices: ["en"] }).problem).toContain("choices[2]");
  expect(read({ question: "Hva?", choices: "en, 2" }).problem).toContain("choices[1]");
  expect(read({ choices: ["en", "2"] }).problem).toContain("question");
});

test("a cut-off or refused reply is unusable even when it parses", () => {
  expect(readJudgement({ status: "truncated", text: '{"score":4}' }).problem).toContain("--max-tokens");
  expect(readJudgement({ status: "refused", text: '{"score":4}' }).problem).toContain("refused");
});

test("LaTeX survives whether or not the model escaped it", () => {
  const source = { question: "Find \\frac{1}{2} \\times \\sqrt{\\beta}\nnow" };
  const wanted = "Finn \\frac{1}{2} \\times \\sqrt{\\beta}\nnå";
  const careless = '{"question": "Finn \\frac{1}{2} \\times \\sqrt{\\beta}\\nn\\u00e5"}';
  for (const text of [careless, JSON.stringify({ question: wanted })]) {
    expect(readTranslation(answered(text), source).value.text.question).toBe(wanted);
  }
});

test("any text that a model encodes properly is read back as it is", () => {
  const roundTrips = (text, source) => {
    const question = `x${text}`;
    const reply = answered(`Here:\n\`\`\`json\n${JSON.stringify({ question })}\n\`\`\``);
    return readTranslation(reply, { question: source }).value?.text.question === question;
  };
  const tricky = fc
    .array(fc.constantFrom("\\", "frac", "n", "{", "}", '"', "\n", "\t", "`", "å", " "))
    .map((parts) => parts.join(""));
  fc.assert(fc.property(tricky, fc.constantFrom("q", "\\frac"), roundTrips), { seed: 1, numRuns: 500 });
});

test("a pick must name one of the versions", () => {
  expect(readPick(answered('{"best": "Version 2"}'), 3).value.place).toBe(1);
  expect(readPick(answered('{"best": 4}'), 3).problem).toContain("1 to 3");
});

test("degenerate replies are unusable, and nothing worse", () => {
  for (const piece of [" ", "*", "[", "{", "}", '"', "\\", '{"a":', "{}"]) {
    for (const length of [4000, 100_000]) {
      expect(readJudgement(answered(`{${piece.repeat(length)}}`)).problem).toBeDefined();
    }
  }
});

test("a template with the published placeholders is filled in one pass", async () => {
  const prompts = await Prompts.open("nb", {
    template: scratchFile("t.txt", 'Oversett {question} som {"score": 1}'),
    judgeTemplate: scratchFile("j.txt", "{english_question} / {norwegian_question}"),
  });
  const source = { question: "$& {norwegian_question}" };
  expect(prompts.translate(source)).toBe('Oversett {"question":"$& {norwegian_question}"} som {"score": 1}');
  expect(prompts.judge(source, { question: "å" })).toBe(
    '{"question":"$& {norwegian_question}"} / {"question":"å"}',
  );
  await expect(Prompts.open("nb", { template: scratchFile("t.txt", "Oversett") })).rejects.toThrow(
    "{question}",
  );
});

test("translators and judges get the glossary's terms that the item uses", async () => {
  const glossary = scratchFile("terms.csv", "Term;Translation\nfield;kropp\nring;ring\nC++;C++\n");
  const prompts = await Prompts.open("nb", { glossary });
  const source = { question: "Fields, during C++ class" };
  for (const prompt of [prompts.translate(source), prompts.judge(source, source)]) {
    expect(prompt).toContain("- field: kropp\n- C++: C++\n");
    expect(prompt).toContain("Norwegian Bokmål");
  }
});
