// The API's types: each schema of openapi.yaml under its own name, and each route's request and
// reply. `make lint-web` generates build/openapi.d.ts. The server embeds neither file.
import type { paths } from "../../../build/openapi.js";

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
