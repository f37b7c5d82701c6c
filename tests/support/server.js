// Starts the real program on a free loopback port, for the tests and benchmarks in JavaScript.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const program = process.env.CARDRULES_PROGRAM ?? "build/cardrules";

/** Runs any server whose first JSON line with a `url` says where it listens. */
export async function startProgram(command, args) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const url = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const entry = JSON.parse(line);
      if (entry.url) resolve(entry.url);
    });
    exited.then(([code]) => reject(new Error(`${command} exited with ${code}`)), reject);
  });
  return {
    url,
    pid: child.pid,
    /** Resolves to the exit code. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      const [code] = await exited;
      process.off("exit", kill);
      return code;
    },
  };
}

export function startServer(args = [], path = program) {
  return startProgram(path, ["--host", "127.0.0.1", "--port", "0", ...args]);
}
