// Made from the Python types by `make types`. Do not edit.

export type UploadNews = Reading | Stored | Failed;

export interface PackList {
  packs: PackSize[];
  uploaded: number;
  uploads: boolean;
  largest_upload: number;
}
export interface PackSize {
  name: string;
  pictures: number;
}
export interface Listing {
  pictures: ListedPicture[];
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
export interface Words {
  words: Word[];
}
export interface Word {
  id: string;
  name: string;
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
