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

/** Something that the user should read. */
export interface Warning {
  type: "warning";
  message: string;
  /** True when nothing is amiss, and it only says what was done. */
  isRoutine?: boolean;
}

/** What `onProgress` is told: how far a download or a stage of the run has come, or a warning. */
export type ProgressEvent = DownloadProgress | StageProgress | Warning;

/** How a caller watches and stops any long operation. */
export interface Watchers {
  signal?: AbortSignal;
  onProgress?: (event: ProgressEvent) => void;
}
