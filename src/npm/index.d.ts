import type { components, paths } from "./openapi.js";

/** All of openapi.yaml, as openapi-typescript writes it and openapi-fetch takes it. */
export type { components, operations, paths } from "./openapi.js";

/** Each schema of openapi.yaml, by its name. */
export type Schemas = components["schemas"];
export type Problem = Schemas["Problem"];

/** The path of a game route, such as "/doudizhu/hint". */
export type Route = {
  [Path in keyof paths]: paths[Path] extends { post: object } ? Path : never;
}[keyof paths];

type Operation<R extends Route> = NonNullable<paths[R]["post"]>;
type Forms<R extends Route> = NonNullable<Operation<R>["requestBody"]>["content"];
type JsonOr<Content, Other> = Content extends { "application/json": infer Value } ? Value : Other;

/** An object; or, where the route has a text form or reads a file, its text or bytes. */
export type RequestOf<R extends Route> =
  | JsonOr<Forms<R>, never>
  | (Forms<R> extends { "text/plain": unknown } ? string | Uint8Array | ArrayBuffer : never);

/** The JSON reply, or the text of a route that has no other. */
export type ReplyOf<R extends Route> = JsonOr<Operation<R>["responses"][200]["content"], string>;

export type Result<R extends Route> =
  | { ok: true; status: 200; body: ReplyOf<R> }
  | { ok: false; status: number; body: Problem };

export interface CallOptions<R extends Route = Route> {
  /** The route's query parameters, which is how a text request sets its options. */
  query?: Operation<R>["parameters"]["query"];
  /** In place of the limit given to `load`. */
  timeLimitMs?: number;
}

export interface LoadOptions {
  /** Where cardrules.wasm is, or its content. By default it lies beside the package's scripts. */
  wasm?: URL | string | ArrayBuffer | Uint8Array | object;
  /** After this a search stops, and gets `too_hard`, or `busy` if it was paused for most of it. The default is 10,000. */
  timeLimitMs?: number;
  /** A call that needs more gets `busy`. The default is 256 MiB, and the least is 2 MiB; a whole bridge deal needs 17. */
  memoryLimitBytes?: number;
}

export interface Rules {
  /** Answers at once, on this thread. A bad request gets a problem; only a bad option throws. */
  readonly call: <R extends Route>(
    route: R,
    ...rest: Operation<R> extends { requestBody: object }
      ? [request: RequestOf<R>, options?: CallOptions<R>]
      : [request?: RequestOf<R>, options?: CallOptions<R>]
  ) => Result<R>;

  /** Stands in for `fetch`, and gives the server's reply. The URL's host and prefix are ignored. */
  readonly fetch: (input: Request | URL | string, init?: RequestInit) => Promise<Response>;
}

/** Compiles the rules. Each call of it gives a copy with a memory of its own. */
export function load(options?: LoadOptions): Promise<Rules>;
