// The API's types, which need no import: `Api.Play` for a schema of openapi.yaml, and each route's
// request and reply. `make lint-web` generates build/openapi.d.ts. Neither file is served.
import type { paths } from "../../../build/openapi.js";

export as namespace Api;
export type * from "../../../build/openapi.js";

type Json<Body> = Body extends { content: { "application/json": infer Value } } ? Value : File;

/** The POST operations, by their paths without the leading slash. */
type Operations = {
  [Path in keyof paths as paths[Path] extends { post: object }
    ? Path extends `/${infer Route}`
      ? Route
      : never
    : never]: NonNullable<paths[Path]["post"]>;
};

/** A route that has no JSON form takes a file. */
export type Requests = {
  [Route in keyof Operations]: Json<NonNullable<Operations[Route]["requestBody"]>>;
};
export type Replies = { [Route in keyof Operations]: Json<Operations[Route]["responses"][200]> };

export type NoNulls<T> = { [Key in keyof T]: NoNulls<NonNullable<T[Key]>> };
