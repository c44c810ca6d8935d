import { choice } from "../../options/table.js";

const METHOD_NAMES = ["log-likelihood", "next-token", "generate"] as const;
export type Method = (typeof METHOD_NAMES)[number];

export const METHOD = choice(
  "method",
  METHOD_NAMES,
  "how to get the answer to a multiple-choice question: log-likelihood, next-token or generate (default: the first of these that suits the model)",
);
