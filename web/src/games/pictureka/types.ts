// Made from the Python types by `make types`. Do not edit.

export type Density = "crowded" | "light" | "little" | "standard";
export type Theme = "kitchen" | "sea" | "spooky" | "winter";
export type Colour = "blue" | "green" | "red";
export type Age = "grown" | "kid" | "little";
export type CardSymbol = "flip" | "rotate" | "switch";
export type Loss = "all_passed" | "not_found" | "too_few";
export type Ending =
  "called_off" | "decks_empty" | "enough_cards" | "last_card" | "out_of_time" | "sand_won";
export type AwardKind =
  | "all_colours"
  | "along"
  | "bid"
  | "blue_find"
  | "boldest_bid"
  | "cards"
  | "company"
  | "found"
  | "haul"
  | "most_along"
  | "most_found"
  | "quickest_find"
  | "team_cards"
  | "tried"
  | "voted";
export type Action =
  | Roll
  | Draw
  | Switch
  | Flip
  | Rotate
  | Bid
  | Pass
  | Tap
  | TapAlong
  | Buzz
  | GiveUp
  | Appeal
  | Concede
  | Vote
  | Next
  | End
  | HandIn
  | ThrowOut;

export interface View {
  options: Options;
  goal: number;
  sides: Hand[];
  bots: number[];
  layout: Lie[];
  decks: Deck[];
  die_faces: DieFace[];
  die: number | null;
  turn: number;
  turns: number | null;
  run: Run | null;
  sand_cards: number[] | null;
  roller: number;
  phase:
    | Sketching
    | Rolling
    | Drawing
    | Rearranging
    | Settling
    | Bidding
    | Briefing
    | Searching
    | Countdown
    | Racing
    | Appealing
    | Voting
    | Verdict
    | Over;
  offers: Offer[];
  drawings?: CardFace[];
  edition?: number | null;
  erased?: number;
}
export interface Options {
  cards_to_win?: number;
  blue_only?: boolean;
  teams?: (0 | 2 | 3 | 4 | 5 | 6 | 7 | 8) | boolean;
  density?: Density | null;
  hints?: boolean;
  colour_missions?: boolean;
  pack?: string | null;
  /**
   * @maxItems 50
   */
  targets?: string[];
  examples?: boolean;
  read_aloud?: boolean;
  blue_cards?: "picture" | "spoken" | "word";
  sand?: 30 | 45 | 60 | 90 | 120;
  short_lock_outs?: boolean;
  everyone_searches?: boolean;
  together?: boolean;
  host_leads?: boolean;
  family?: boolean;
  theme?: Theme | null;
  draw_it_yourself?: boolean;
}
export interface Hand {
  seats: number[];
  cards: Colour[];
  age?: Age | null;
}
export interface Lie {
  tile: number;
  side: number;
  turns: number;
}
export interface Deck {
  colour: Colour;
  cards: number;
}
export interface DieFace {
  number: number;
  colour: Colour;
}
export interface Run {
  sand: number;
  left: number;
  cards: Played[];
}
export interface Played {
  colour: Colour;
  won: boolean | null;
}
export interface Sketching {
  type: "sketching";
  pads: Pad[];
  sand: number;
}
export interface Pad {
  seat: number;
  until: number | null;
  prompt: string | null;
}
export interface Rolling {
  type: "rolling";
}
export interface Drawing {
  type: "drawing";
  back: CardBack;
  rolls: number[];
}
export interface CardBack {
  colour: Colour;
  symbol: CardSymbol | null;
}
export interface Rearranging {
  type: "rearranging";
  back: CardBack;
}
export interface Settling {
  type: "settling";
  back: CardBack;
  places: number[];
}
export interface Bidding {
  type: "bidding";
  back: CardBack;
  bids: Call[];
  bidder: number;
  least: number;
  most: number;
  stakes?: number[][];
  began?: number | null;
  until?: number | null;
}
export interface Call {
  side: number;
  count: number | null;
}
export interface Briefing {
  type: "briefing";
  card: CardFace;
  attempt: Attempt;
  until: number;
  sand: number;
}
export interface CardFace {
  colour: Colour;
  subject: string;
  text: string;
  image: string;
  examples: string[];
  language?: string | null;
  credit?: Credit | null;
  deleted?: boolean;
}
export interface Credit {
  seat: number;
  prompt: string | null;
}
export interface Attempt {
  side: number | null;
  target: number;
  finds: Mark[];
  counts: number[];
  needs?: number[];
  bids?: number[];
}
export interface Mark {
  seat: number;
  ring: Ring;
}
export interface Ring {
  x: number;
  y: number;
  radius: number;
}
export interface Searching {
  type: "searching";
  card: CardFace;
  attempt: Attempt;
  began: number;
  until: number;
  locks: Lock[];
  along: Mark[];
  unknown: Unknown[];
  has_voters: boolean;
  hint?: Hint | null;
  last_call?: boolean;
}
export interface Lock {
  seat: number;
  until: number;
  misses: number;
  ring: Ring | null;
}
export interface Unknown {
  seat: number;
  ring: Ring;
  until: number;
}
export interface Hint {
  places: number[];
  since: number;
}
export interface Countdown {
  type: "countdown";
  back: CardBack;
  until: number;
  behind?: boolean;
}
export interface Racing {
  type: "racing";
  card: CardFace;
  began: number;
  hinted: number[];
  hints_at: number[];
  locks: Lock[];
  buzzers: Buzzer[];
  claims: Mark[];
  given_up: number[];
}
export interface Buzzer {
  seat: number;
  until: number;
}
export interface Appealing {
  type: "appealing";
  card: CardFace;
  attempt: Attempt;
  refused: Ring[];
  least: number;
  most: number;
  until: number;
  on_honour: boolean;
}
export interface Voting {
  type: "voting";
  card: CardFace;
  attempt: Attempt;
  objects: Ring[];
  ballots: Ballot[];
  until: number;
}
export interface Ballot {
  seat: number;
  open: number[];
}
export interface Verdict {
  type: "verdict";
  colour: Colour;
  card: CardFace | null;
  attempt: Attempt | null;
  claim: Mark | null;
  reaction: number | null;
  winner: number | null;
  loss: Loss | null;
  missed: Ring[];
  forfeit: Colour | null;
  until: number;
  along: Along[];
  rejected: Ring[];
  shared_by?: number[];
}
export interface Along {
  seat: number;
  count: number;
}
export interface Over {
  type: "over";
  why: Ending;
  winners: number[];
  quickest_find: Highlight | null;
  boldest_bid: Highlight | null;
  most_found: Highlight | null;
  most_along: Highlight | null;
  awards: Award[];
}
export interface Highlight {
  seats: number[];
  amount: number;
  card?: CardFace | null;
}
export interface Award {
  seats: number[];
  kind: AwardKind;
  amount: number;
  card: CardFace | null;
}
export interface Offer {
  seat: number;
  action: string;
  after?: number;
  side?: number | null;
}
export interface Roll {
  type: "roll";
  turn?: number | null;
  side?: number | null;
}
export interface Draw {
  type: "draw";
  turn?: number | null;
  side?: number | null;
}
export interface Switch {
  type: "switch";
  first: number;
  second: number;
  turn?: number | null;
  side?: number | null;
}
export interface Flip {
  type: "flip";
  place: number;
  turn?: number | null;
  side?: number | null;
}
export interface Rotate {
  type: "rotate";
  place: number;
  quarters: number;
  turn?: number | null;
  side?: number | null;
}
export interface Bid {
  type: "bid";
  count: number;
  turn?: number | null;
  side?: number | null;
}
export interface Pass {
  type: "pass";
  turn?: number | null;
  side?: number | null;
}
export interface Tap {
  type: "tap";
  x: number;
  y: number;
  reach?: number;
  turn?: number | null;
  side?: number | null;
}
export interface TapAlong {
  type: "tap_along";
  x: number;
  y: number;
  reach?: number;
  turn?: number | null;
  side?: number | null;
}
export interface Buzz {
  type: "buzz";
  turn?: number | null;
  side?: number | null;
}
export interface GiveUp {
  type: "give_up";
  turn?: number | null;
  side?: number | null;
}
export interface Appeal {
  type: "appeal";
  objects: number[];
  turn?: number | null;
  side?: number | null;
}
export interface Concede {
  type: "concede";
  turn?: number | null;
  side?: number | null;
}
export interface Vote {
  type: "vote";
  object: number;
  aye: boolean;
  turn?: number | null;
  side?: number | null;
}
export interface Next {
  type: "next";
  turn?: number | null;
  side?: number | null;
}
export interface End {
  type: "end";
  turn?: number | null;
  side?: number | null;
}
export interface HandIn {
  type: "hand_in";
  /**
   * @maxItems 200
   */
  strokes?: Stroke[];
  free?: boolean;
  turn?: number | null;
  side?: number | null;
}
export interface Stroke {
  colour: "black" | "blue" | "brown" | "green" | "red" | "white" | "yellow";
  width: number;
  filled: boolean;
  /**
   * @minItems 1
   * @maxItems 2000
   */
  points: number[][];
}
export interface ThrowOut {
  type: "throw_out";
  artist: number;
  turn?: number | null;
  side?: number | null;
}
export interface Hindsight {
  card: CardFace;
  answers: Ring[];
  wrong: Mark[];
  along: Mark[];
  unknown: Mark[];
  reactions: Reaction[];
  votes: Voted[];
}
export interface Reaction {
  seat: number;
  took: number;
}
export interface Voted {
  type: "voted";
  seat: number;
  object: number;
  aye: boolean;
}
export const FAMILY_CARDS = 3;
export const MOST_CARDS = 20;
