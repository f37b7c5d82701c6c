// A game is one async function, and every wait in it takes a signal. A new deal aborts the
// signal, so the old game unwinds at its current wait and a late reply has nowhere to land.
import { ADDRESS } from "./bookmark.js";

/**
 * Gives a function that starts a task and aborts the one that it started before.
 * @param {AbortSignal} [parent] Aborts the tasks too.
 * @returns {(task?: (signal: AbortSignal) => Promise<unknown>) => void}
 */
export function latestOnly(parent) {
  let controller = new AbortController();
  return (task) => {
    controller.abort();
    controller = new AbortController();
    const signal = parent ? AbortSignal.any([parent, controller.signal]) : controller.signal;
    task?.(signal).catch((error) => {
      if (error !== signal.reason) throw error;
    });
  };
}

/**
 * Waits for the first call of `finish`. Later calls do nothing.
 * @template T
 * @param {AbortSignal} signal
 * @param {(finish: (value: T) => void) => void} begin
 * @returns {Promise<T>}
 */
export function waitFor(signal, begin) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    begin((value) => {
      signal.removeEventListener("abort", abort);
      resolve(value);
    });
  });
}

const PAUSE_MILLISECONDS = Number(ADDRESS.get("pause") ?? 800);

/**
 * Gives a person time to see the table before a bot moves.
 * @param {AbortSignal} signal
 * @param {number} share Of the usual time.
 */
export function pause(signal, share = 1) {
  return waitFor(signal, (finish) => setTimeout(finish, share * PAUSE_MILLISECONDS));
}
