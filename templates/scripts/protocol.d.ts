/** What the page, the worker and `signal_noise.browser` say to each other. */

export type Fields = Record<string, string>;

export interface Request {
  view: string;
  fields: Fields;
  action: string;
  edited: string[];
  address: string;
}

export interface Effect {
  copy?: string;
  done?: string;
  focus?: string;
  go?: string;
}

export interface Reply {
  regions: Record<string, string>;
  fields: Fields;
  invalid: string[];
  stale: boolean;
  announcement: string;
  effect: Effect;
}

export type ToWorker = { payload: string; text: string } | { request: string };

export type FromWorker =
  { kind: "ready" } | { kind: "reply"; reply: string } | { kind: "fault" | "fatal"; detail: string };
