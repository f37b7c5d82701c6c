// Loads this folder's packages for the tests and benchmarks, which Node cannot do by itself: it
// looks for node_modules only in a script's own folder and those above.
import { createRequire } from "node:module";

export const requireTool = createRequire(import.meta.url);
