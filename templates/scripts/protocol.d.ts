/** What the page, the worker and `signal_noise.page.worker` say to each other. */

export type Fields = Record<string, string>;

export interface Request {
  view: string;
  fields: Fields;
  action: string;
  edited: string[];
  address: string;
  /** The keys of the files that come with the action. */
  files: string[];
  /** The key of the file whose bytes come with this request. */
  uploaded: string;
}

export interface Effect {
  copy?: string;
  done?: string;
  focus?: string;
  go?: string;
  land?: string;
  save?: string;
  name?: string;
}

export interface Reply {
  regions: Record<string, string>;
  fields: Fields;
  invalid: string[];
  stale: boolean;
  announcement: string;
  effect: Effect;
  link: string;
  query: string;
  held: string[];
}

/** Python can reply only once it has the bytes of this file. */
export interface Want {
  wants: string;
}

export interface ParquetShape {
  rows: number;
  columns: number;
  unpacked: number;
}

/** A nested column has only its name. */
export interface ParquetColumn {
  name: string;
  floats?: Float32Array | Float64Array;
  codes?: Int32Array;
  values?: string;
}

export type ToWorker = { payload: string; text: string } | { request: string; upload?: ArrayBuffer };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "decoder"; port: MessagePort }
  | { kind: "progress"; share: number }
  | { kind: "reply"; reply: string }
  | { kind: "fault" | "fatal"; detail: string };
