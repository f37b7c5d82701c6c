// Runs nginx on a free loopback port, from a configuration's text.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** `configure` gets the address to listen on, and returns the configuration. */
export async function startNginx(configure) {
  const address = `127.0.0.1:${await freePort()}`;
  const prefix = mkdtempSync(join(tmpdir(), "cardrules-nginx-"));
  chmodSync(prefix, 0o755); // its workers run as another user
  writeFileSync(join(prefix, "nginx.conf"), configure(address));
  const child = spawn("nginx", ["-p", prefix, "-e", "stderr", "-c", "nginx.conf"], {
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const exited = once(child, "exit");
  const end = () => child.kill();
  process.once("exit", end);
  const url = `http://${address}`;
  while (!(await fetch(url).catch(() => null))) {
    if (child.exitCode !== null) throw new Error("nginx did not start");
    await sleep(20);
  }
  return {
    url,
    pid: child.pid,
    async stop() {
      end();
      await exited;
      process.off("exit", end);
      rmSync(prefix, { recursive: true });
    },
  };
}
