// The instruments: load from wrk, and CPU time and memory from /proc.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A process may end between being listed and being read. */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

const ofThreads = (pid, file) =>
  readdirSync(`/proc/${pid}/task`).map((thread) => readProc(`${pid}/task/${thread}/${file}`));

const childrenOf = (pid) => ofThreads(pid, "children").join(" ").match(/\d+/g) ?? [];

const family = (pid) => [pid, ...childrenOf(pid)];

/** Of a process and its living children. */
export const cpuMicroseconds = (pid) =>
  sum(family(pid).flatMap((each) => ofThreads(each, "schedstat").map((s) => parseInt(s) || 0))) / 1e3;

/**
 * The CPU time that a process and its children spend on some work. Threads and children that have
 * ended count too, which the kernel gives only to its tick of 10 ms, so this is for long work or sums.
 */
export async function cpuMilliseconds(pid, work) {
  const ticks = (each) => sum(readProc(`${each}/stat`).split(") ").at(-1).split(" ").slice(11, 15).map(Number));
  // This process's children are the programs that it measures, and no part of its own work.
  const total = () =>
    pid === process.pid ? sum(Object.values(process.cpuUsage())) / 1e3 : 10 * sum(family(pid).map(ticks));
  const before = total();
  await work();
  return total() - before;
}

/** A field of /proc/PID/status, VmRSS or VmHWM, in units of 10^6 bytes. */
export const megabytes = (pid, field) =>
  (Number(readProc(`${pid}/status`).match(`${field}:\\s*(\\d+)`)?.[1] ?? 0) * 1024) / 1e6;

const folder = mkdtempSync(join(tmpdir(), "cardrules-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/**
 * Sends a workload's bodies for some seconds, on 64 connections unless it asks for fewer.
 * Returns the server's CPU microseconds per request.
 */
export async function load(server, { path, bodies, connections = 64 }, seconds) {
  const file = join(folder, "bodies");
  writeFileSync(file, bodies.join("\n"));
  const start = String(Math.floor(Math.random() * bodies.length));
  const before = cpuMicroseconds(server.pid);
  // wrk counts in whole seconds, but stops and reports on SIGINT once it is running.
  const wrk = spawn("stdbuf", [
    ...["-oL", "wrk", "-t1", `-c${connections}`, `-d${Math.ceil(seconds)}`, "--timeout", "30"],
    ...["-s", "bench/post.lua", server.url + path, "--", file, start],
  ]);
  let output = "";
  wrk.stdout.on("data", (data) => (output += data));
  wrk.stdout.once("data", () => setTimeout(() => wrk.kill("SIGINT"), seconds * 1000 - 50).unref());
  await once(wrk, "close");
  const result = JSON.parse(output.slice(output.lastIndexOf("{")));
  if (result.failed || !result.requests) throw new Error(`${path} failed under load: ${output}`);
  return (cpuMicroseconds(server.pid) - before) / result.requests;
}

/** Runs two measurements in turn, and gives the median of each and of their ratio. */
export async function sideBySide(pairs, first, second) {
  await first(); // warms both up
  await second();
  const results = [];
  for (let i = 0; i < pairs; i++) results.push([await first(), await second()]);
  return {
    first: median(results.map(([a]) => a)),
    second: median(results.map(([, b]) => b)),
    ratio: median(results.map(([a, b]) => a / b)),
  };
}

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a Markdown table a row at a time, so that a long run shows its progress. */
export function table(title, ...columns) {
  const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));
  const row = (...cells) =>
    console.log(`| ${cells.map((c) => (typeof c === "number" ? figure(c) : c)).join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
