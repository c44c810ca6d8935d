import type { Answer } from "./events.js";

/** So many answers show whether an application closes its streams. */
const FIRST_ANSWERS = 16;
/** A sentence's end, several words, or as much of a script without spaces. A stream's first piece has none of them. */
const SENTENCE = /\p{Sentence_Terminal}"|\p{L} \p{L}+ \p{L}|\P{ASCII}{12}/u;

/** Some applications send a set reply as one event, without their usual ending. */
function isSetReply({ events }: Answer): boolean {
  return events.length === 1 && SENTENCE.test(JSON.stringify(events[0]?.data));
}

/** Learns whether an application closes its streams, and so tells a stream that broke off from a short one. */
export class StreamWatch {
  readonly #first: Promise<unknown>[] = [];
  #closesStreams = false;

  /** Takes note of an answer that is on its way. */
  watch<Received extends { answer: Answer }>(receiving: Promise<Received>): Promise<Received> {
    const noted = receiving.then((received) => {
      this.#closesStreams ||= received.answer.ending === "closed";
      return received;
    });
    if (this.#first.length < FIRST_ANSWERS) this.#first.push(noted);
    return noted;
  }

  async brokeOff(answer: Answer): Promise<boolean> {
    if (answer.ending !== "unmarked") return answer.ending === "open";
    if (isSetReply(answer)) return false;
    // A stream that breaks off comes back sooner than the whole ones that were asked for with it.
    if (!this.#closesStreams) await Promise.allSettled(this.#first);
    return this.#closesStreams;
  }
}
