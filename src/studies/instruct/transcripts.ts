import type { TranscriptStyle } from "../../analysis/transcripts.js";
import { languageName } from "../../language/codes.js";
import type { Rules } from "../../runs/options.js";
import type { ItemRecord } from "../../runs/records.js";
import { KIND_NAMES } from "./conditions.js";
import { variantName } from "./naming.js";
import { UNDETERMINED } from "./output-language.js";
import { gradesOf } from "./probe.js";
import type { InstructRow } from "./rows.js";

const NOT_FOLLOWING = {
  span: "not a piece of the passage",
  word: "too long for a word",
  label: "names no label",
  exact: "",
};

/** Each transcript stands beside the same item under the English instruction. */
export function transcriptStyle(rules: Rules): TranscriptStyle<ItemRecord & InstructRow> {
  return {
    gradesOf,
    twinOf: ({ condition }) => ({ condition: { ...condition, instruction: "english" } }),
    notesOf({ language, outputLanguage, cutOff, notFollowing, scorer, echo }) {
      const detected = outputLanguage?.[rules] ?? language;
      return {
        // What a model writes after its answer does not count.
        length: cutOff && "cut off at the token limit",
        loop: false,
        following: notFollowing && NOT_FOLLOWING[scorer],
        echo: echo && "the word is unchanged",
        language: ![language, UNDETERMINED].includes(detected) && languageName(detected),
      };
    },
    verdictOf({ score, condition }, twin) {
      if (score === null) return undefined;
      if (!twin || twin.score === null) return score === 1 ? "right" : "wrong";
      if (score === twin.score) return score === 1 ? "both right" : "both wrong";
      return `only ${score === 1 ? condition.instruction : "English"} right`;
    },
    headingOf: ({ condition }) =>
      `${KIND_NAMES[condition.instruction]} instruction, ${variantName(condition)}`,
    kindsOf: ({ suite, condition }) => [
      suite,
      `${KIND_NAMES[condition.instruction]} instruction`,
      variantName(condition),
    ],
  };
}
