// The browser's storage, which may be blocked or full. The page then works, and keeps nothing.

/**
 * @template T
 * @param {() => T} use
 */
export function ifStorable(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
