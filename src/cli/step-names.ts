/** A stage's name is a key of its records, so the words that a user reads stand apart. The first match counts. */
const STEPS: [stage: RegExp, words: string][] = [
  [/^tried-|^reason-remedy$/, "Trying remedies"],
  [/^remedy-instructions$/, "Translating instructions"],
  [/^localise$|^reason-translation$|^flores-translation$|^translate$/, "Translating"],
  [/-(meaning|back-translation)$/, "Checking translations"],
  [/^phrasings$/, "Writing phrasings"],
  [/^cases-judge$/, "Judging replies"],
  [/^checker-check$/, "Testing the checker"],
  [/^judge-check$/, "Testing the judge"],
  [/^judge$|^flores-judgement$/, "Rating translations"],
  [/^pick$/, "Choosing translations"],
  [/ at level \d+$/, "Choosing levels"],
  [/^overhead$/, "Counting tokens"],
  [/^reason-prefixed$/, "Asking with the English question as a hint"],
  [/^reason-extraction$/, "Reading answers"],
  [/^reason-(signals|reflection|monitor)$/, "Running the detectors"],
  [/^draft$/, "Drafting wording"],
  [/^read back$|^compare$|^check$|^name$/, "Checking wording"],
  [/^count \S+$/, "Counting activations"],
  [/^ablate$/, "Switching neurons off"],
  [/^overlap$/, "Comparing activations"],
  [/^scan$/, "Reading logs"],
  [/^batch \S+$/, "Waiting for the provider's $&"],
];

/** What a stage does, unless it simply puts a probe to the model. */
export function stepWords(stage: string): string | undefined {
  return STEPS.find(([pattern]) => pattern.test(stage))?.[1].replace("$&", () => stage);
}
