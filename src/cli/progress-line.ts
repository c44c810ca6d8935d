import type { DownloadProgress, ProgressEvent, StageProgress } from "../progress.js";
import { formatNumber } from "../report/format.js";
import { printableLine } from "../report/printable.js";
import { widthOf } from "../report/terminal/text.js";
import { tell } from "./output.js";
import { stepWords } from "./step-names.js";

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const LOG_MS = 15_000;

/** A download or a stage, and how long it has run. */
interface Step<Event = DownloadProgress | StageProgress> {
  event: Event;
  seconds: number;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function describe({ event, seconds }: Step): string {
  const { done, total } = event;
  const isDownload = event.type === "download";
  const name = isDownload ? `Downloading ${event.name}` : (stepWords(event.name) ?? "Asking the model");
  const amount = (value: number): string => (isDownload ? (value / 1e6).toFixed(1) : String(value));
  const rate = (done - (isDownload ? 0 : event.cached)) / seconds;
  const bar = total ? `${"█".repeat(Math.min(1, done / total) * BAR_WIDTH).padEnd(BAR_WIDTH, "░")} ` : "";
  const parts = [
    `${name} ${bar}${amount(done)}${total ? `/${amount(total)}` : ""}${isDownload ? " MB" : ""}`,
  ];
  if (rate > 0 && seconds >= 1) {
    parts.push(isDownload ? `${amount(rate)} MB/s` : `${rate.toFixed(1)}/s`);
    if (total && done < total) parts.push(`${duration((total - done) / rate)} left`);
  }
  if (!isDownload) {
    if (event.cached > 0) parts.push(`${event.cached} cached`);
    if (event.failed > 0) parts.push(`${event.failed} failed`);
    if (event.cost !== 0)
      parts.push(event.cost === undefined ? "cost unknown" : formatNumber(event.cost, "dollars"));
  }
  return printableLine(parts.join(", "));
}

/**
 * Progress on standard error: one line that is redrawn in a terminal, and a line now and then in a log.
 * What stays at the end is the largest step, with the cost of the whole run.
 */
export class ProgressLine {
  readonly #interactive = process.stderr.isTTY;
  readonly #told = new Set<string>();
  #latest: Step | undefined;
  #largest: Step<StageProgress> | undefined;
  #cost: number | undefined = 0;
  #started = 0;
  #drawn = performance.now();
  #lastEvent = performance.now();

  update(event: ProgressEvent): void {
    if (event.type === "warning") {
      // A study's stages can run several times, and say the same each time.
      if (this.#told.has(event.message)) return;
      this.#told.add(event.message);
      this.#clear();
      tell(event.isRoutine ? event.message : `Warning: ${event.message}`);
      return;
    }
    const previous = this.#latest?.event;
    if (event.name !== previous?.name || event.done < previous.done) this.#started = this.#lastEvent;
    this.#lastEvent = performance.now();
    const seconds = (this.#lastEvent - this.#started) / 1000;
    this.#latest = { event, seconds };
    if (event.type === "stage") {
      if (event.cost !== 0) this.#cost = event.cost;
      if (event.done >= (this.#largest?.event.done ?? 0)) this.#largest = { event, seconds };
    }
    if (this.#lastEvent - this.#drawn >= (this.#interactive ? REDRAW_MS : LOG_MS)) this.#draw(this.#latest);
  }

  finish(): void {
    const largest = this.#largest && {
      ...this.#largest,
      event: { ...this.#largest.event, cost: this.#cost },
    };
    const last = largest ?? this.#latest;
    this.#clear();
    if (last) tell(describe(last));
  }

  #draw(step: Step): void {
    this.#drawn = performance.now();
    this.#clear();
    const text = describe(step);
    process.stderr.write(this.#interactive ? text.slice(0, widthOf(process.stderr) - 1) : `${text}\n`);
  }

  #clear(): void {
    if (this.#interactive) process.stderr.write("\r\x1b[K");
  }
}
