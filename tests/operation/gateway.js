// Runs deploy/nginx.conf with Debian's nginx, on loopback.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startNginx } from "../support/nginx.js";

/**
 * @param {import("node:test").TestContext} t
 * @param {string[]} replicas the host and port of each of the two
 * @param {(configuration: string) => string} [edit]
 * @returns {Promise<{url: string, log: () => string}>}
 */
export async function startGateway(t, replicas, edit = (configuration) => configuration) {
  const folder = mkdtempSync(join(tmpdir(), "cardrules-gateway-"));
  const logFile = join(folder, "error.log");
  const nginx = await startNginx((address) =>
    edit(readFileSync("deploy/nginx.conf", "utf8"))
      .replace("listen 8000", `listen ${address}`)
      .replace("error_log stderr", `error_log ${logFile}`)
      .replace(/replica-(\d):8080/g, (_, number) => replicas[number - 1]),
  );
  t.after(async () => {
    await nginx.stop();
    rmSync(folder, { recursive: true });
  });
  return { url: `${nginx.url}/cards`, log: () => readFileSync(logFile, "utf8") };
}
