// Made from the Python types by `make types`. Do not edit.

export interface NewSet {
  name: string;
  language?: string;
  words?: string;
  reading?: ("lines" | "pairs" | "spaces" | "swapped" | "third_column" | "words") | null;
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
export interface Preview {
  words: string;
  language?: string;
}
export interface Readings {
  readings: Reading[];
  in_doubt: boolean;
  title: string;
}
export interface Reading {
  kind: "lines" | "pairs" | "spaces" | "swapped" | "third_column" | "words";
  language: string;
  entries: ReadEntry[];
}
export interface ReadEntry {
  word: string;
  translation: string;
  picture: string | null;
  sure: boolean;
}
export interface Paste {
  words: string;
  reading?: ("lines" | "pairs" | "spaces" | "swapped" | "third_column" | "words") | null;
}
export interface WordChange {
  word?: string;
  translation?: string;
  picture?: string | null;
  sure?: boolean;
}
export interface FoundPictures {
  pictures: Found[];
}
export interface Found {
  id: string;
  name: string;
}
