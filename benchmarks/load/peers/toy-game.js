// The rules of testkit/load/toy_game.py, on a state that is changed in place.
export const PLAYERS = 4;
const [HAND, ROWS, COLUMNS, HIGHEST] = [7, 6, 7, 13];
const COLOURS = ["crimson", "saffron", "emerald", "indigo"];

const some = (length, make) => Array.from({ length }, (_, index) => make(index));

/** `die(n)` gives a number from 1 to n. */
const draw = (die) => ({ colour: COLOURS[die(COLOURS.length) - 1], value: die(HIGHEST) });

export const deal = (die) => ({
  turn: 0,
  last: -1,
  squares: some(ROWS * COLUMNS, (place) => ({
    row: Math.floor(place / COLUMNS),
    column: place % COLUMNS,
    owner: -1,
    ...draw(die),
  })),
  scores: some(PLAYERS, () => 0),
  hands: some(PLAYERS, () => some(HAND, () => draw(die))),
});

/** Whether the move was legal, and so was made. */
export function lay(state, seat, hand, move, die) {
  if (seat !== state.turn % PLAYERS || move?.turn !== state.turn) return false;
  if (!Number.isInteger(move.card) || !Number.isInteger(move.square)) return false;
  const [card, square] = [hand[move.card], state.squares[move.square]];
  if (!card || !square || move.square === state.last) return false;
  Object.assign(square, { owner: seat, colour: card.colour, value: card.value });
  state.scores[seat] += card.value;
  Object.assign(card, draw(die));
  state.last = move.square;
  state.turn += 1;
  return true;
}
