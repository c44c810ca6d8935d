import type { Command } from "commander";
import { Option } from "commander";
import type { ReviewOptions } from "../../studies/neurons/options.js";
import {
  ABLATE_OPTIONS,
  COUNT_OPTIONS,
  IDENTIFY_OPTIONS,
  NEURONS_OPTIONS,
  OVERLAP_OPTIONS,
} from "../../studies/neurons/options.js";
import { addGroup, addStudy } from "../command.js";

const MODEL = "--model local:HuggingFaceTB/SmolLM2-135M-Instruct";
const PUBLISHED_LABELS: Partial<Record<string, ReviewOptions["labels"]>> = { en: "english", tgt: "native" };

const study = () => import("../../studies/neurons/run-neurons.js");

/** The published scripts call the two languages of labels `en` and `tgt`. */
function withLabels<Options extends ReviewOptions>(options: Options): Options {
  return { ...options, labels: PUBLISHED_LABELS[options.labels ?? ""] ?? options.labels };
}

export function register(program: Command): void {
  const neurons = addGroup(program, {
    name: "neurons",
    description: "find the neurons of a local model that serve one language, and test them",
    examples: ["neurons run --model local:Qwen/Qwen3-0.6B --langs en,es,ja --limit 100"],
  });
  addStudy(neurons, {
    name: "run",
    description: "count activations and select each language's neurons, then test them if asked",
    options: NEURONS_OPTIONS,
    folder: "neurons",
    examples: [
      `neurons run ${MODEL} --langs en,es,ja --limit 100`,
      "neurons run --model local:Qwen/Qwen3-0.6B --langs en,de,ko --ablate --overlap ko",
    ],
    run: async (options) => (await study()).runNeurons(withLabels(options)),
  });
  addStudy(neurons, {
    name: "count",
    description: "count how often each neuron is active in each language",
    options: COUNT_OPTIONS,
    folder: "neurons",
    aliases: { "--lang_dataset": "--langs" },
    examples: [
      `neurons count ${MODEL} --texts en.txt --texts sw.txt`,
      "neurons count --model local:Qwen/Qwen2-7B --texts lang-neuron --rules published --shard 1/4 --out part-1",
    ],
    run: async (options) => (await study()).countNeurons(options),
  });
  addStudy(neurons, {
    name: "identify",
    description: "select each language's neurons from saved counts, by the LAPE method",
    options: IDENTIFY_OPTIONS,
    folder: "neurons",
    examples: ["neurons identify --counts runs/neurons", "neurons identify --counts part-1 --counts part-2"],
    run: async (options) => (await study()).identifyNeurons(options),
  });
  addStudy(neurons, {
    name: "ablate",
    description: "switch off each language's neurons and measure perplexity",
    options: ABLATE_OPTIONS,
    folder: "neurons-ablate",
    examples: [`neurons ablate ${MODEL} --neurons runs/neurons --limit 20`],
    run: async (options) => (await study()).ablateNeurons(options),
  });
  const overlap = addStudy(neurons, {
    name: "overlap",
    description: "compare the neurons that English and native instructions activate",
    options: OVERLAP_OPTIONS,
    folder: "neurons-overlap",
    aliases: { "--lang_dataset": "--langs", "--lang_label": "--labels" },
    examples: [
      `neurons overlap ${MODEL} --langs ko --limit 20`,
      "neurons overlap --model local:Qwen/Qwen2-7B --neurons runs/neurons --langs ja --data test.jsonl",
    ],
    run: async (options) => (await study()).overlapNeurons(withLabels(options)),
  });
  // The analysis always reads both instructions, zero-shot, so only values that agree with that are accepted.
  overlap.addOption(
    new Option(
      "--lang_prompt <value>",
      "the published script has this flag, so it is accepted, but it changes nothing",
    )
      .choices(["en", "tgt"])
      .hideHelp(),
  );
  overlap.addOption(
    new Option(
      "--num_shot <value>",
      "the published script has this flag, so it is accepted, but it changes nothing",
    )
      .choices(["zero"])
      .hideHelp(),
  );
}
