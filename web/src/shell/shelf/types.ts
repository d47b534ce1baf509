// Made from the Python types by `make types`. Do not edit.

export type Occasion = "daily" | "first" | "solo";
export type UploadNews = Reading | Stored | Failed;

export interface PackList {
  packs: PackSize[];
  uploaded: number;
  uploads: boolean;
  largest_upload: number;
  on_shelf: boolean;
  reports: number;
}
export interface PackSize {
  name: string;
  pictures: number;
}
export interface Listing {
  pictures: ListedPicture[];
  waiting: number;
  left_out?: Omission[] | null;
}
export interface ListedPicture {
  file: string;
  name: string;
  categories: string[];
  digest: string;
  needs_name: boolean;
  on_old_boards: boolean;
}
export interface Omission {
  why:
    | "colour_category"
    | "many_categories"
    | "many_pictures"
    | "small_category"
    | "too_faint"
    | "too_small"
    | "unreadable";
  name?: string;
  count?: number;
  most?: number;
}
export interface Reading {
  type: "reading";
  done: number;
  total: number;
}
export interface Stored {
  type: "stored";
  added: number;
  notes: Remark[];
  files?: string[];
}
export interface Remark {
  kind: "fault" | "left_out" | "remark";
  file: string;
  row: number | null;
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
export interface Failed {
  type: "failed";
  error: string;
  message: string;
  message_id: string;
  params: {
    [k: string]: string | number | (string | Message)[] | Message;
  };
}
export interface ShelfView {
  id: string;
  tables: TableSummary[];
  sets: SetSummary[];
  uploads: boolean;
  largest_upload: number;
  solo_games: number;
  homework: HomeworkSummary[];
  lasting: boolean;
  computer: boolean;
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
export interface SetSummary {
  id: string;
  name: string;
  language: string;
  changed: number;
  table: string | null;
  given: boolean;
  pictures: number;
  words: number;
  ready: number;
  cover: string | null;
}
export interface HomeworkSummary {
  id: string;
  set: string;
  name: string;
  made: number;
  due: number | null;
  closed: boolean;
  pupils: number;
  finished: number;
}
export interface SetView {
  id: string;
  name: string;
  language: string;
  changed: number;
  table: string | null;
  given: boolean;
  pictures: number;
  words: number;
  ready: number;
  cover: string | null;
  entries: Word[];
}
export interface Word {
  id: number;
  word: string;
  translation?: string;
  picture?: string | null;
  sure?: boolean;
  matched?: boolean;
}
export interface Key {
  key: string;
}
export interface Gift {
  name: string;
  language: string;
  pictures: number;
  words: number;
}
export interface Adopted {
  adopted: string[];
}
export interface Forgotten {
  more: boolean;
}
