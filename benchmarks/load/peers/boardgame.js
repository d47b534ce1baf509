// The toy game on boardgame.io, with its default store in memory.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { heedParent, LOOPBACK } from "./parent.js";
import { deal, lay } from "./toy-game.js";

const quilt = {
  name: "quilt",
  disableUndo: true, // the others keep no states to go back to
  setup: ({ random }) => deal(random.Die),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    lay: {
      client: false,
      move: ({ G, playerID, random }, move) =>
        lay(G, Number(playerID), G.hands[playerID], move, random.Die) ? undefined : INVALID_MOVE,
    },
  },
  playerView: ({ G: { hands, ...open }, playerID }) => ({ ...open, hand: hands[playerID] }),
};

const server = Server({ games: [quilt], origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: LOOPBACK } });
heedParent(appServer);
