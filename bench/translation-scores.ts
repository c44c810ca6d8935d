// Compares chrF++ and BLEU with what scripts/translation_expected.py prints, which it reads from standard input.
import { json } from "node:stream/consumers";
import {
  bleu,
  bleuCounts,
  chrf,
  chrfCounts,
  corpusCounts,
  tokeniserFor,
} from "../lib/eval/benchmarks/translation-scores.js";

interface Corpus {
  language: string;
  pairs: [translation: string, reference: string][];
  chrf: number;
  bleu: number;
}

for (const { language, pairs, ...theirs } of (await json(process.stdin)) as Corpus[]) {
  const ours = {
    chrf: 100 * chrf(corpusCounts(pairs.map((pair) => chrfCounts(...pair)))),
    bleu: 100 * bleu(corpusCounts(pairs.map((pair) => bleuCounts(...pair, tokeniserFor(language))))),
  };
  const figures = (["chrf", "bleu"] as const).map(
    (name) =>
      `${name} ${ours[name].toFixed(2)}, off by ${Math.abs(ours[name] - theirs[name]).toExponential(0)}`,
  );
  console.log(`${language}: ${figures.join("; ")}`);
}
