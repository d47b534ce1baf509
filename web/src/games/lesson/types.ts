// Made from the Python types by `make types`. Do not edit.

export type Action = Answer | ShowAnswer | NextWord | SetPace | EndLesson;

export interface View {
  phase: "answer" | "asking" | "over" | "ready";
  number: number;
  place: number;
  total: number;
  again: boolean;
  last: boolean;
  language: string;
  prompt: "both" | "shown" | "spoken";
  word: string;
  began: number;
  deadline: number;
  teacher_paced: boolean;
  teams: number[];
  files: string[];
  answered: number;
  expected: number;
  solution: Solution | null;
  mistake: Mistake | null;
  leaders: Leader[];
  hardest: Solution[];
  ended_early: boolean;
  erased?: number;
  withdrawn?: boolean;
  leads?: boolean;
  me?: Pupil | null;
}
export interface Solution {
  id: number;
  word: string;
  translation: string;
  sticker: Sticker;
  knew: number;
  present: number;
}
export interface Sticker {
  file: string;
  text: string;
}
export interface Mistake {
  sticker: Sticker;
  word: string;
}
export interface Leader {
  who: number;
  place: number;
  score: number;
  gain: number;
  streak: number;
}
export interface Pupil {
  seat: number;
  team: number | null;
  sheet: Sheet | null;
  score: number;
  streak: number;
  place: number | null;
  knew: number;
  asked: number;
  to_practise: Solution[];
}
export interface Sheet {
  board: Placement[];
  wrong: number[];
  right: number[];
  found: boolean;
  tries_left: number;
  points: number;
}
export interface Placement {
  sticker: Sticker;
  x: number;
  y: number;
  size: number;
  tilt: number;
}
export interface Answer {
  type: "answer";
  number: number;
  spot: number;
}
export interface ShowAnswer {
  type: "show_answer";
  number: number;
}
export interface NextWord {
  type: "next_word";
  number: number;
}
export interface SetPace {
  type: "set_pace";
  teacher_paced: boolean;
}
export interface EndLesson {
  type: "end";
}
export interface Options {
  pack?: string | null;
  /**
   * @maxItems 1000
   */
  only?: number[];
  prompt?: "both" | "shown" | "spoken";
  seconds?: 10 | 20 | 30 | 60;
  teacher_paced?: boolean;
  teams?: 0 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
}
export interface Hindsight {
  right: Sticker[];
}
export interface HomeworkView {
  language: string;
  got: number;
  words: number;
  points: number;
  streak: number;
  asking: AskedWord | null;
  answered: AskedWord | null;
  finish: Finish | null;
}
export interface AskedWord {
  step: number;
  word: string;
  translation: string | null;
  again: boolean;
  sheet: Sheet;
}
export interface Finish {
  score: Score;
  best: Score;
  tries: number;
  missed: MissedWord[];
}
export interface Score {
  knew: number;
  words: number;
  points: number;
}
export interface MissedWord {
  word: string;
  translation: string;
  sticker: Sticker;
}
