// Small servers of the tests' own, on free loopback ports.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";

/** Serves until the test ends, and gives the URL. */
export async function serve(test, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  test.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Stands in front of `target` as a gateway does. `seen` lists each request with its status. */
export async function startGateway(test, target, prefix = "") {
  const seen = [];
  const origin = await serve(test, (request, response) => {
    const { method, url, headers } = request;
    const answer = (status, replyHeaders) => {
      seen.push(`${method} ${url} ${status}`);
      return response.writeHead(status, replyHeaders);
    };
    if (!url.startsWith(`${prefix}/`)) return answer(404).end();
    const upstream = forward(
      target + url.slice(prefix.length),
      { method, headers, agent: false },
      (reply) => reply.pipe(answer(reply.statusCode, reply.headers)),
    );
    request.pipe(upstream).on("error", () => response.destroy());
  });
  return { url: origin + prefix, seen };
}
