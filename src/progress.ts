export interface DownloadProgress {
  type: "download";
  name: string;
  done: number;
  /** In bytes, like `done`; undefined when the server does not say. */
  total?: number;
}

export interface StageProgress {
  type: "stage";
  name: string;
  done: number;
  total?: number;
  cached: number;
  failed: number;
  /** In US dollars; undefined while any reply's price is unknown. */
  cost?: number;
}

/** A `note` says what was done, and a `warning` what may be amiss. */
export interface Message {
  type: "note" | "warning";
  message: string;
}

/** What `onProgress` is told: how far a download or a stage of the run has come, or a message. */
export type ProgressEvent = DownloadProgress | StageProgress | Message;

/** How a caller watches and stops any long operation. */
export interface Watchers {
  signal?: AbortSignal;
  onProgress?: (event: ProgressEvent) => void;
}
