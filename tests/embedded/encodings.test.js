// The library and the package have the converters that bridge files need.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { build, emptyFolder, installPackage, shell } from "./installed.js";

const pbn = (name) => `[Deal "N:AKQJT98765432... - - -"]\n[North "${name}"]\n`;
const bytes = (text) => Buffer.from(text, "latin1");
const utf16 = () => Buffer.from(`\ufeff${pbn("Søren 王🂡")}`, "utf16le");
const WANG_IN_GBK = "\xcd\xf5\xd0\xa1\xc3\xf7";

const files = [
  { body: utf16(), north: "Søren 王🂡" },
  { body: utf16().swap16(), north: "Søren 王🂡" },
  { body: bytes(pbn("\x8a\xe1rka O\x92Neil")), north: "Šárka O’Neil" },
  { body: bytes(pbn(WANG_IN_GBK)), type: "text/plain; charset=gbk", north: "王小明" },
  { body: bytes(`%Content-type: text/x-pbn; charset=GBK\n${pbn(WANG_IN_GBK)}`), north: "王小明" },
  { body: bytes(pbn(WANG_IN_GBK)), type: "text/plain; charset=x-none", code: "unsupported_media_type" },
  { body: utf16().subarray(0, -1), code: "unsupported_media_type" },
];

/** @param {(body: Buffer, type: string) => Promise<any>} importFile */
async function expectEachRead(importFile) {
  for (const { body, type = "text/plain", north, code } of files) {
    const reply = await importFile(body, type);
    assert.deepEqual({ north: reply.records?.[0].players.N, code: reply.code }, { north, code });
  }
}

for (const [name, flags] of Object.entries({
  "the shared library": "$(pkg-config --cflags --libs cardrules)",
  "the static library": "-Wl,-Bstatic $(pkg-config --cflags --libs cardrules) -Wl,-Bdynamic -lm",
})) {
  test(`${name} reads UTF-16, Windows-1252 and GBK`, async (context) => {
    const folder = await emptyFolder(context);
    await shell(`cc -pthread -rdynamic -o '${folder}/replay' tests/embedded/replay.c ${flags}`);
    await expectEachRead(async (body, type) => {
      const head = bytes(`/bridge/import\n${type}\n\n${body.length}\n`);
      await writeFile(join(folder, "request"), Buffer.concat([head, body]));
      const output = await shell(`LOCPATH='${build}/locales' ./replay <request`, folder);
      return JSON.parse(output.slice(output.indexOf("\n")));
    });
  });
}

test("the npm package reads them", async (context) => {
  const { load } = await installPackage(await emptyFolder(context));
  const rules = await load();
  await expectEachRead(async (body, type) => {
    const headers = { "Content-Type": type };
    return (await rules.fetch("/bridge/import", { method: "POST", headers, body })).json();
  });
});
