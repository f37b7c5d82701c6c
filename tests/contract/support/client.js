// Calls a running server. No reply gets to a test without being checked against openapi.yaml.
import assert from "node:assert/strict";
import { once } from "node:events";
import { globalAgent, request } from "node:http";
import { text } from "node:stream/consumers";
import { checkReply, checkRequest } from "./validate.js";

/** Built on node:http, because fetch refuses to send faulty framing headers. */
export async function call(server, target, { method = "POST", headers, body } = {}) {
  const url = new URL(target, server.url);
  const outgoing = request(url, { method, headers });
  outgoing.end(typeof body === "object" ? JSON.stringify(body) : body);
  const [incoming] = await once(outgoing, "response");

  const type = incoming.headers["content-type"].split(";")[0];
  const content = await text(incoming);
  const reply = {
    status: incoming.statusCode,
    headers: incoming.headers,
    type,
    body: type.endsWith("json") ? JSON.parse(content) : content,
  };
  checkReply(url.pathname, reply);
  return reply;
}

/** For a request that both the file and the server must accept. Returns the reply's body. */
export async function post(server, path, body) {
  checkRequest(path, body);
  const reply = await call(server, path, { body });
  assert.equal(reply.status, 200, `${reply.body.detail} in ${JSON.stringify(body)}`);
  return reply.body;
}

/** Hangs up first, since a stopping server waits a second for idle connections. */
export function stop(server) {
  const { port } = new URL(server.url);
  for (const socket of Object.values(globalAgent.freeSockets).flat()) {
    if (socket.remotePort === Number(port)) socket.destroy();
  }
  return server.stop();
}
