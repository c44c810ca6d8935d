// A small help desk, which searches English articles by BM25 and has Granite answer from the best two.
// Start it with "node server.mjs". The variables PORT and MODEL choose another port and another model.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { openModel } from "langgap";

const { PORT = "3000", MODEL = "local:ibm-granite/granite-4.0-350m" } = process.env;
const TASK = "Answer the customer from these articles, in one sentence and in the customer's language.";
const FETCHED = 2;
/** BM25's usual settings. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

function termsOf(text) {
  return (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/(?:ing|s)$/, ""));
}

const articles = JSON.parse(readFileSync(new URL("articles.json", import.meta.url), "utf8"));
const index = articles.map((article) => ({ article, terms: termsOf(`${article.title} ${article.text}`) }));
const meanLength = index.flatMap(({ terms }) => terms).length / index.length;

function relevance(term, terms) {
  const holders = index.filter((entry) => entry.terms.includes(term)).length;
  const rarity = Math.log(1 + (index.length - holders + 0.5) / (holders + 0.5));
  const count = terms.filter((one) => one === term).length;
  const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * terms.length) / meanLength;
  return (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
}

function search(question) {
  const asked = [...new Set(termsOf(question))];
  return index
    .map(({ article, terms }) => ({
      article,
      score: asked.reduce((total, term) => total + relevance(term, terms), 0),
    }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score)
    .slice(0, FETCHED)
    .map(({ article }) => article);
}

const model = await openModel(MODEL);

async function answer(question) {
  const found = search(question);
  const passages =
    found.map(({ title, text }) => `${title}: ${text}`).join("\n") || "(No article was found.)";
  const reply = await model.chat({
    kind: "chat",
    messages: [
      { role: "user", content: `Articles:\n${passages}\n\n${TASK}\n\nQuestion: ${question}\nAnswer:` },
    ],
    sampling: { maxTokens: 80, temperature: 0 },
  });
  return { answer: reply.text, articles: found };
}

const server = createServer(async (request, response) => {
  response.setHeader("content-type", "application/json");
  try {
    const { question } = await json(request);
    response.end(JSON.stringify(await answer(question)));
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ error: String(error) }));
  }
});
server.listen(Number(PORT), "127.0.0.1", () => {
  console.log(`The help desk is at http://127.0.0.1:${server.address().port}/api/ask`);
});
