// What `make install` leaves for a C programmer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyFolder, libraries, root, shell } from "./installed.js";

const lines = async (command) => (await shell(command)).split("\n").filter(Boolean);
const symbols = (flags, file) => lines(`nm ${flags} --format=just-symbols '${libraries}/${file}'`);

test("both libraries export the header's functions, and nothing else", async () => {
  const functions = ["cardrules_call", "cardrules_free", "cardrules_version"];
  assert.deepEqual(await symbols("--defined-only --dynamic", "libcardrules.so"), functions);
  assert.deepEqual(await symbols("--defined-only --extern-only", "libcardrules.a"), functions);
});

test("the library needs only libc, and nothing there that acts on the whole process", async () => {
  const needed = await lines(`objdump -p '${libraries}/libcardrules.so' | awk '/NEEDED/ { print $2 }'`);
  assert.deepEqual(needed.filter((name) => !/^(libc\.|libm\.|ld-)/.test(name)), []);
  const imports = await symbols("--undefined-only --dynamic", "libcardrules.so");
  assert.ok(imports.some((name) => name.startsWith("uselocale")));
  const unwanted = /^(cJSON|setlocale|localeconv|sig|pthread_|fork|f?open|socket|exit)/;
  assert.deepEqual(imports.filter((name) => unwanted.test(name)), []);
});

test("the header is plain C99", async () => {
  const flags = "-std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only $(pkg-config --cflags cardrules)";
  assert.equal(await shell(`echo '#include <cardrules.h>' | cc ${flags} -x c -`), "");
});

test("make uninstall leaves nothing behind, even after an upgrade", async (context) => {
  const copy = await emptyFolder(context);
  await shell(`cp -a '${root}/opt' '${copy}' && touch '${copy}/opt/lib/libcardrules.so.0.9.0'`);
  await shell(`make uninstall PREFIX=/opt DESTDIR='${copy}'`);
  assert.deepEqual(await lines(`find '${copy}' -mindepth 1`), []);
});
