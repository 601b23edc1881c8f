// Protocol clients that stand in for people.
import { cellsOf, sidesOf } from "../../public/js/game/grid.js";
import { CELLS, HOST_FLEET } from "../../scripts/harness/client.js";

/** Pings as a page does. A silent client goes offline after 30 s, at a different stop on a slower machine. */
export function stayOnline(client) {
  const heartbeat = setInterval(() => client.socket.send("ping"), 3000).unref();
  client.socket.addEventListener("close", () => clearInterval(heartbeat));
  return client;
}

/** The easy computer's fleet cannot be known, so this chases its hits, and takes rematches until it has won. */
export async function beatComputer(client) {
  for (;;) {
    await client.act("lock", { fleet: HOST_FLEET });
    while (!client.view.winner) {
      const { shots, hits, sunk } = client.view.host;
      const near = hits
        .filter((cell) => !sunk.flatMap(cellsOf).includes(cell))
        .flatMap((cell) => sidesOf(`${cell}-${cell}`));
      const search = CELLS.filter((_, index) => (index + Math.floor(index / 10)) % 2);
      await client.fire([...near, ...search].find((cell) => !shots.includes(cell)));
    }
    if (client.view.winner === "host") return;
    await client.act("rematch", { want: true });
  }
}
