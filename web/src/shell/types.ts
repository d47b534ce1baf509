// Made from the Python types by `make types`. Do not edit.

export type Level = "easy" | "hard" | "normal" | "random";
export type Age = "grown" | "kid" | "little";
export type Occasion = "daily" | "first" | "solo";
export type Request =
  | AddBot
  | AddPlayer
  | SetLevel
  | SetHandicap
  | ChooseAnimal
  | Rename
  | AllowNames
  | AllowCheers
  | Reorder
  | SetStarter
  | Leave
  | RemoveSeat
  | RemovePerson
  | ClearAway
  | MakeOwner
  | SignOutOthers
  | LetIn
  | HandOver
  | Reopen
  | Lock
  | SetPrivate
  | ExpectPictures
  | SetOptions
  | ChooseGame
  | ToLobby
  | Start
  | Pause
  | Resume
  | CallStandIn
  | StillHere;
export type FromClient = Hello | Act | Preview | Cheer | Pong;
export type FromServer = WholeView | Patch | Done | Previewed | Cheered | Refused | Ping | Goodbye;

export interface RoomView {
  code: string;
  game: string;
  options: unknown;
  presets: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  preset: string | null;
  seats: SeatView[];
  most_seats: number;
  starter: number | null;
  obstacle: Problem | null;
  dealing: boolean;
  locked: boolean;
  typed_names: boolean;
  member: boolean;
  claiming: number | null;
  host: boolean;
  spectators: number;
  big_screen: boolean;
  play: PlayView | null;
  owner?: boolean;
  deputy?: number | null;
  person?: number | null;
  waiting?: boolean;
  private?: boolean;
  all_knock?: boolean;
  invitation?: number;
  guests?: Guest[];
  may_add_player?: boolean;
  other_devices?: number;
  name?: string | null;
  shares_dailies?: boolean;
  tunnel?: ("downloading" | "failed" | "lost" | "open" | "starting") | null;
  cheers?: boolean;
  is_class?: boolean;
}
export interface SeatView {
  chair: number;
  name: string;
  badge: number;
  bot: Level | null;
  here: boolean;
  host: boolean;
  mine: boolean;
  claimed: boolean;
  handicap: Handicap;
  owner?: boolean;
  person?: number | null;
}
export interface Handicap {
  more_time?: boolean;
  head_start?: number;
  early_hints?: boolean;
  age?: Age | null;
}
export interface Problem {
  error: string;
  message: string;
  message_id: string;
  params: {
    [k: string]: string | number | (string | Message)[] | Message;
  };
}
export interface Message {
  message_id: string;
  params?: {
    [k: string]: string | number | (string | Message)[] | Message;
  };
}
export interface PlayView {
  number: number;
  game: string;
  seats: SeatView[];
  occasion: Occasion | null;
  day: string | null;
  material: string;
  clock: Running | Stopped;
  may_pause: boolean;
  finished: boolean;
  holdups: Holdup[];
  stand_ins: StandIn[];
  view: unknown;
}
export interface Running {
  type: "running";
  zero: number;
}
export interface Stopped {
  type: "stopped";
  at: number;
}
export interface Holdup {
  seat: number;
  patience_ends: number;
  thinking: boolean;
}
export interface StandIn {
  seat: number;
  starts: number;
}
export interface Guest {
  person: number;
  name: string | null;
  big_screen: boolean;
  here: boolean;
  waiting: boolean;
  marked: boolean;
  claims: number | null;
  returns_to: number | null;
}
export interface Replay {
  first: Frame;
  steps: unknown[][][];
}
export interface Frame {
  chapter: number;
  play: PlayView;
  secrets: unknown;
}
export interface HistoryPage {
  total: number;
  unreadable: number;
  page: number;
  pages: number;
  games: PastGame[];
  tally: TallyRow[];
  together: TogetherTally;
  records: TableRecord[];
}
export interface PastGame {
  number: number;
  game: string;
  occasion: Occasion | null;
  day: string | null;
  dealt: number | null;
  called_off: boolean;
  unit: "cards" | "points";
  sides: PastSide[];
}
export interface PastSide {
  players: Who[];
  score: number;
  won: boolean;
  photo: string | null;
}
export interface Who {
  name: string;
  badge: number;
  bot: boolean;
  chair: number | null;
}
export interface TallyRow {
  who: Who;
  wins: number;
  played: number;
  streak: number;
}
export interface TogetherTally {
  wins: number;
  losses: number;
}
export interface TableRecord {
  kind: "best_photo" | "boldest_bid" | "quickest_find";
  number: number;
  players: Who[];
  amount: number;
  photo: string | null;
  card: string | null;
}
export interface Calendar {
  today: string;
  first_day: string;
  goes: FirstGo[];
  streak: number;
  longest_streak: number;
}
export interface FirstGo {
  day: string;
  late: boolean;
  result: SoloResult | null;
  room?: string | null;
}
export interface SoloResult {
  merit: number;
  score: number;
  unit: "cards" | "points";
  out_of: number | null;
  spare: number;
}
export interface SoloStanding {
  repeat: boolean;
  best: number | null;
  is_best: boolean;
  streak: number;
}
export interface TableDay {
  game: string;
  day: string;
  goes: SeatGo[];
}
export interface SeatGo {
  chair: number;
  go: FirstGo;
}
export interface AddBot {
  type: "add_bot";
  level?: Level;
}
export interface AddPlayer {
  type: "add_player";
  name: string;
}
export interface SetLevel {
  type: "set_level";
  chair: number;
  level: Level;
}
export interface SetHandicap {
  type: "set_handicap";
  chair: number;
  handicap: Handicap;
}
export interface ChooseAnimal {
  type: "choose_animal";
  chair: number;
  animal: number;
}
export interface Rename {
  type: "rename";
  chair: number;
  name: string;
}
export interface AllowNames {
  type: "allow_names";
  typed: boolean;
}
export interface AllowCheers {
  type: "allow_cheers";
  allowed: boolean;
}
export interface Reorder {
  type: "reorder";
  chairs: number[];
}
export interface SetStarter {
  type: "set_starter";
  chair: number | null;
}
export interface Leave {
  type: "leave";
}
export interface RemoveSeat {
  type: "remove_seat";
  chair: number;
}
export interface RemovePerson {
  type: "remove_person";
  person: number;
}
export interface ClearAway {
  type: "clear_away";
  people?: number[] | null;
}
export interface MakeOwner {
  type: "make_owner";
  chair: number;
}
export interface SignOutOthers {
  type: "sign_out_others";
}
export interface LetIn {
  type: "let_in";
  people?: number[] | null;
  new_seats?: boolean;
}
export interface HandOver {
  type: "hand_over";
  chair: number;
  allow: boolean;
}
export interface Reopen {
  type: "reopen";
}
export interface Lock {
  type: "lock";
  locked: boolean;
}
export interface SetPrivate {
  type: "set_private";
  private: boolean;
}
export interface ExpectPictures {
  type: "expect_pictures";
  coming: boolean;
}
export interface SetOptions {
  type: "set_options";
  options: {
    [k: string]: unknown;
  };
}
export interface ChooseGame {
  type: "choose_game";
  game: string;
}
export interface ToLobby {
  type: "to_lobby";
}
export interface Start {
  type: "start";
  bots?: number;
  occasion?: Occasion | null;
  day?: string | null;
}
export interface Pause {
  type: "pause";
}
export interface Resume {
  type: "resume";
}
export interface CallStandIn {
  type: "call_stand_in";
  chair: number;
}
export interface StillHere {
  type: "still_here";
}
export interface Hello {
  type: "hello";
  token?: string | null;
  big_screen?: boolean;
  cookie?: boolean | null;
  watching?: boolean;
}
export interface Act {
  type: "act";
  id: string | number;
  action: {
    [k: string]: unknown;
  };
  seat?: number | null;
  reaction?: number | null;
  game?: number | null;
}
export interface Preview {
  type: "preview";
  id: string | number;
  query: {
    [k: string]: unknown;
  };
  seat?: number | null;
}
export interface Cheer {
  type: "cheer";
  cheer: "clap" | "laugh" | "love" | "party" | "wow";
  chair?: number | null;
}
export interface Pong {
  type: "pong";
  id: number;
}
export interface WholeView {
  type: "view";
  version: number;
  view: unknown;
  now: number;
  build: string;
}
export interface Patch {
  type: "patch";
  version: number;
  changes: unknown[][];
}
export interface Done {
  type: "done";
  id: string | number;
}
export interface Previewed {
  type: "previewed";
  id: string | number;
  answer: unknown;
}
export interface Cheered {
  type: "cheered";
  cheer: "clap" | "laugh" | "love" | "party" | "wow";
  chair: number | null;
}
export interface Refused {
  type: "refused";
  error: string;
  message: string;
  message_id: string;
  params: {
    [k: string]: string | number | (string | Message)[] | Message;
  };
  id: string | number | null;
}
export interface Ping {
  type: "ping";
  id: number;
  now: number;
  round_trip: number;
}
export interface Goodbye {
  type: "error";
  error: string;
  message: string;
  message_id: string;
  params: {
    [k: string]: string | number | (string | Message)[] | Message;
  };
}
export interface NewToken {
  code: string;
  token: string;
}
export interface RoomInfo {
  code: string;
  game: string;
  link: string;
  under_way: boolean;
  locked: boolean;
  people: NameTag[];
  other_links: string[];
  typed_names: boolean;
  private: boolean;
  knock: boolean;
  role: "deputy" | "owner" | "player" | "visitor" | "waiting" | "watcher";
  invitation: number;
  ended: ("cleared" | "left" | "moved" | "refused" | "removed" | "signed_out") | null;
  has_tunnel?: boolean;
}
export interface NameTag {
  chair: number;
  name: string;
  badge: number;
  here: boolean;
  owner: boolean;
}
export interface Network {
  site: string;
  system: "linux" | "macos" | "windows";
  port: number;
  last_arrival: number | null;
}
export interface PrivateLink {
  link: string;
  qr_svg: string;
}
export interface FarInvitation {
  state: ("downloading" | "failed" | "lost" | "open" | "starting") | null;
  link: PrivateLink | null;
  problem: Problem | null;
  may_invite: boolean;
  downloads: boolean;
  installer: string | null;
}
export interface TableList {
  tables: TableSummary[];
  ended: string[];
}
export interface TableSummary {
  code: string;
  name: string | null;
  game: string;
  owner: boolean;
  seats: TableSeat[];
  state: "damaged" | "finished" | "lobby" | "paused" | "playing";
  chapter: number;
  your_move: boolean;
  occasion: Occasion | null;
  day: string | null;
  casual: boolean;
  changed: number;
}
export interface TableSeat {
  name: string;
  badge: number;
  bot: boolean;
  mine: boolean;
}
