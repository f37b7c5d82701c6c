// Practice hands, against Debian's `dealer` on the same conditions. Both deal until 1,000 fit, so
// they try as many deals on average, and the ratio of their times is that of their rates.
import { execFileSync } from "node:child_process";
import { startServer } from "../tests/support/server.js";
import { post } from "./games.js";
import { milliseconds, sideBySide, table } from "./measure.js";

const count = 1000;
const balanced = (seat) => `shape(${seat}, any 4333 + any 4432 + any 5332)`;
const lessons = [
  {
    name: "A transfer after 1NT",
    where: { S: { hcp: [15, 17], balanced: true }, N: { hearts: [5, 13] }, NS: { hcp: [25, 40] } },
    condition: `${balanced("south")} && hcp(south) >= 15 && hcp(south) <= 17 && hearts(north) >= 5 && hcp(north) + hcp(south) >= 25`,
  },
  {
    name: "A slam, with conditions on the side alone",
    where: { NS: { hcp: [33, 40] } },
    condition: "hcp(north) + hcp(south) >= 33",
  },
];

export async function dealing() {
  const server = await startServer();
  const row = table("Practice deals", "Conditions", "Times as fast as `dealer`");
  for (const { name, where, condition } of lessons) {
    const input = `generate 100000000\nproduce ${count}\ncondition ${condition}\naction printoneline\n`;
    const result = await sideBySide(
      5,
      () => milliseconds(() => execFileSync("/usr/games/dealer", { input })),
      () => milliseconds(async () => (await post(server, "/bridge/deal", { count, where })).text()),
    );
    row(name, result.ratio);
  }
  await server.stop();
}
