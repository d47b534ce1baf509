// The toy game on Colyseus, with a patch for each move and a StateView for each hand.
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { heedParent, LOOPBACK } from "./parent.js";
import { deal, lay, PLAYERS } from "./toy-game.js";

const HOUR = 3_600_000;

const face = () => ({ colour: t.string(), value: t.uint8() });
const Card = schema(face(), "Card");
const Square = schema({ row: t.uint8(), column: t.uint8(), owner: t.int8(), ...face() }, "Square");
const Hand = schema({ cards: t.array(Card).view() }, "Hand");
const Quilt = schema(
  {
    turn: t.uint32(),
    last: t.int8(),
    squares: t.array(Square),
    scores: t.array("uint32"),
    hands: t.array(Hand),
  },
  "Quilt",
);

const die = (sides) => 1 + Math.floor(Math.random() * sides);

class QuiltRoom extends Room {
  maxClients = PLAYERS;
  // Moves send their own patches. With no rate at all, each room would tick 60 times a second.
  patchRate = HOUR;

  onCreate() {
    const { turn, last, squares, scores, hands } = deal(die);
    this.state = new Quilt({ turn, last });
    this.state.squares.push(...squares.map((square) => new Square(square)));
    this.state.scores.push(...scores);
    for (const cards of hands) {
      const hand = new Hand();
      hand.cards.push(...cards.map((card) => new Card(card)));
      this.state.hands.push(hand);
    }
    this.broadcastPatch(); // or the first move's patch would deal again
    this.onMessage("lay", (client, move) => {
      const { seat } = client.userData;
      if (lay(this.state, seat, this.state.hands[seat].cards, move, die)) this.broadcastPatch();
      else client.send("refused");
    });
  }

  onJoin(client) {
    const seat = this.clients.indexOf(client);
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.hands[seat]);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("quilt", QuiltRoom);
await server.listen(0, LOOPBACK);
heedParent(transport.server);
