// Finds what a Markdown page refers to that does not exist: files, headings and source paths.
import { posix } from "node:path";

const TOP_FOLDER = /^(\.ci|bench|deploy|docs|examples|include|openapi|src|tests|tools)\//;
const SOURCE_FILE = /^[\w./-]*\w\.(c|h|js|ts|css|mk|sh|awk|bin)$/;
/** Patterns such as `src/rules/GAME/`, and files that are built or that come from elsewhere. */
const NOT_IN_THE_TREE = /[*{]|\b(GAME|NAME|FILE)\b|^build\/|^cJSON\./;

const withoutCodeBlocks = (text) => text.replace(/^```.*?^```/gms, "");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The anchors that GitHub gives a page's headings. A repeated one is numbered. */
function anchorsOf(text) {
  const anchors = new Set();
  for (const heading of matches(withoutCodeBlocks(text), /^#+ (.*)/gm)) {
    const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
    let anchor = plain;
    for (let i = 1; anchors.has(anchor); i++) anchor = `${plain}-${i}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** `tree` has the `paths` of all files and folders, and can `read` a file. */
export function brokenLinks(tree, page) {
  const prose = withoutCodeBlocks(tree.read(page)).replace(/`[^`\n]*`/g, "");
  return matches(prose, /\]\(([^)\s]+)\)/g).filter((link) => {
    if (/^[a-z]+:/.test(link)) return false;
    const [path, anchor] = link.split("#");
    const target = path ? posix.join(posix.dirname(page), path).replace(/\/$/, "") : page;
    if (!tree.paths.includes(target)) return true;
    return anchor !== undefined && !anchorsOf(tree.read(target)).has(anchor);
  });
}

/** A page may shorten a path to its last parts, such as `http/loop.c`. */
export function missingPaths(tree, page) {
  const words = matches(withoutCodeBlocks(tree.read(page)), /`([^`\n]+)`/g).flatMap((code) => code.split(/[ =]/));
  return words.filter((word) => {
    if (NOT_IN_THE_TREE.test(word) || !(TOP_FOLDER.test(word) || SOURCE_FILE.test(word))) return false;
    const path = word.replace(/\/$/, "");
    return !tree.paths.some((each) => each === path || each.endsWith(`/${path}`));
  });
}
