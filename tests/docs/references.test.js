// Every link, anchor and source path in the Markdown files exists, and every page that the code names.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { brokenLinks, missingPaths } from "./references.js";

const root = new URL("../../", import.meta.url);

function pathsUnder(folder) {
  return readdirSync(new URL(folder, root), { withFileTypes: true })
    .filter(({ name }) => ![".git", "build", "node_modules"].includes(name))
    .flatMap((entry) => [folder + entry.name, ...(entry.isDirectory() ? pathsUnder(`${folder}${entry.name}/`) : [])]);
}

const tree = { paths: pathsUnder(""), read: (path) => readFileSync(new URL(path, root), "utf8") };
const pages = tree.paths.filter((path) => path.endsWith(".md"));
const faultsIn = (files, find) => files.flatMap((file) => find(tree, file).map((fault) => `${file}: ${fault}`));

test("every link leads to a file, and to a heading if it names one", () => {
  assert.ok(pages.includes("docs/README.md"));
  assert.deepEqual(faultsIn(pages, brokenLinks), []);
});

test("every source path that a page names exists", () => {
  const current = pages.filter((page) => page !== "CHANGELOG.md"); // it also speaks of deleted files
  assert.deepEqual(faultsIn(current, missingPaths), []);
});

test("every page that the code names exists", () => {
  const sources = tree.paths.filter((path) => /\.(c|h|js|mk|sh|awk|yaml)$/.test(path) && !path.startsWith("tests/docs/"));
  const missingPages = (_, file) =>
    (tree.read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []).filter((page) => !pages.includes(page));
  assert.deepEqual(faultsIn(sources, missingPages), []);
});

test("the index lists every page of the manual", () => {
  const isListed = (page) => tree.read("docs/README.md").includes(`](${page.slice("docs/".length)})`);
  const manual = pages.filter((page) => page.startsWith("docs/") && page !== "docs/README.md");
  assert.deepEqual(manual.filter((page) => !isListed(page)), []);
});

test("the checks find what is broken, and only that", () => {
  const files = {
    "docs/a.md": "# POST /a/b\n[1](#post-ab) [2](#c) [3](../b.md#b-1) [4](b.md) `src/x.c` `x.c` `y.c` `src/y/`",
    "b.md": "# B\n## `B`",
    "src/x.c": "",
  };
  const sample = { paths: Object.keys(files), read: (path) => files[path] };
  assert.deepEqual(brokenLinks(sample, "docs/a.md"), ["#c", "b.md"]);
  assert.deepEqual(missingPaths(sample, "docs/a.md"), ["y.c", "src/y/"]);
});
