// Seeded requests to every route that needs no solver, each with the server's reply.
import * as games from "../../bench/games.js";
import { requireTool } from "../../tools/require.js";
import { operations } from "../contract/support/document.js";
import { jsonBodies, queries, textBodies } from "../contract/support/requests.js";

const fc = requireTool("fast-check");

/** @typedef {{target: string, type: string, accept: string, body: Buffer}} Request */
/** @typedef {{status: number, type: string, body: Buffer}} Reply */

const JSON_TYPE = "application/json";
const sampling = {
  seed: Number(process.env.CONTRACT_SEED ?? 1),
  numRuns: Number(process.env.CONTRACT_RUNS ?? 40),
};

export const routes = [...operations.keys()].filter(
  (path) => operations.get(path).method === "POST" && !/^\/bridge\/(solve|analyze)$/.test(path),
);

/** @returns {Request} */
function request(target, body, type = "", accept = "") {
  const isJson = typeof body === "object" && !Buffer.isBuffer(body);
  const seeded = isJson && /\/deal\b/.test(target) ? { ...body, seed: body.seed ?? 1 } : body;
  return { target, type, accept, body: Buffer.from(isJson ? JSON.stringify(seeded) : body) };
}

/** A route's examples, and requests generated from its schemas. */
function fromDocument(path) {
  const { parameters, requestBody } = operations.get(path);
  return Object.entries(requestBody.content).flatMap(([type, media]) => {
    const bodies = type === JSON_TYPE ? jsonBodies(media) : textBodies(media);
    const accepts = fc.constantFrom("", JSON_TYPE, "text/plain");
    const generated = fc.sample(fc.tuple(bodies, queries(parameters), accepts), sampling);
    return [
      ...Object.values(media.examples).map(({ value }) => request(path, value, type)),
      ...generated.map(([body, query, accept]) =>
        request(`${path}?${new URLSearchParams(query)}`, body, type, accept),
      ),
    ];
  });
}

const unreadable = (path) =>
  ['{"seed":', '{"斗地主":1e400}', "[".repeat(2000), Buffer.from([0xff, 0, 0xc3])].map((body) =>
    request(path, body),
  );

const oddTargets = () =>
  [
    "/bridge/nothing",
    "/healthz",
    "/doudizhu/%68int?vari%61nt=st%61ndard",
    "/doudizhu/hint?variant=a+b%2B%zz%",
    "/doudizhu/hint?&variant&&all=",
    "/doudizhu/hint?variant=classic&variant=standard",
  ].map((target) => request(target, "3 5 5 9\n4\n"));

/** Generated requests seldom get far into a round, so these are the steps of whole ones. */
async function fromGames(server) {
  const steps = async (path, play) => (await play(server)).map((step) => request(path, step.request));
  const bridge = await games.playBridge(server);
  const doudizhuMoves = await games.playDoudizhuBots(server);
  const levels = ["easy", "normal", "strong"];
  const requests = [
    ...bridge.map((step) => request("/bridge/round", step.request)),
    request("/bridge/import", games.asPbn(bridge)),
    request("/bridge/import", games.asLin(bridge)),
    request("/bridge/export", { boards: [bridge.at(-1).request] }),
    ...doudizhuMoves.map((move, i) => request("/doudizhu/bot", { ...move, level: levels[i % 3], all: true })),
  ];
  for (let i = 0; i < 4; i++) {
    const moves = await games.playBridgeBots(server);
    requests.push(
      ...moves.map((move) => request("/bridge/bot", { ...move, all: !move.play.length })),
      ...(await steps("/blackjack/round", games.playBlackjack)),
      ...(await steps("/doudizhu/round", games.playDoudizhuRoom)),
    );
  }
  return requests;
}

/**
 * @param {typeof fetch} send
 * @param {string} base
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function replyBy(send, base, { target, type, accept, body }) {
  const headers = { Accept: accept, ...(type && { "Content-Type": type }) };
  const response = await send(base + target, { method: "POST", headers, body });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, type: response.headers.get("Content-Type"), body: bytes };
}

/**
 * Leaves out the searches that the server gave up, since that depends on the clock.
 * @returns {Promise<{request: Request, reply: Reply}[]>}
 */
export async function exchangesWith(server) {
  const requests = [
    ...routes.flatMap(fromDocument),
    ...routes.flatMap(unreadable),
    ...oddTargets(),
    ...(await fromGames(server)),
  ];
  const exchanges = [];
  for (const request of requests) {
    exchanges.push({ request, reply: await replyBy(fetch, server.url, request) });
  }
  return exchanges.filter(({ reply }) => !reply.body.includes('"code":"too_hard"'));
}
