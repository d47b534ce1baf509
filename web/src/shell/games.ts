import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { beforeNews } from "../ui/input/stray_taps";
import type { Desk } from "./homework/types";
import type { PlayView, RoomView, SeatView } from "./types";

/** What is loaded only when a game is played. */
export interface GameScreens {
  Play: ComponentType;
  /** One step of a replay, with what the server has added to the spectator's view. */
  Hindsight: ComponentType<{ secrets: unknown }>;
  Options: ComponentType;
  /** The chosen way to play, in a sentence. Without it, only the host sees the options. */
  wayOf?: (room: RoomView) => string;
  /** Its own way of changing to another game, in place of the lobby's. */
  Instead?: { game: string; Button: ComponentType };
  Rules: ComponentType;
  /** A label on a seat in the lobby, such as its team. */
  SeatMark?: ComponentType<{ seat: number }>;
  /** What the lobby tells this device's player about their place, such as their team. */
  Welcome?: ComponentType;
  /** What the lobby asks of those at a guest's device, before anything else. */
  Question?: ComponentType;
  /** What the host should know before pressing Start. */
  BeforeStart?: ComponentType;
  /** What the game adds to the menu. */
  InMenu?: ComponentType;
  Handicaps?: ComponentType<{ seat: SeatView }>;
  /** What the game offers under the cover of a pause. */
  AfterABreak?: ComponentType;
  /** Whether its big screen has a `CheerLane` during play. Every end screen has one. */
  showsCheers?: boolean;
  /** Whether several people can play on one device. */
  sharesScreens: boolean;
}

/** What a game is given to draw one pupil's homework. */
export interface HomeworkProps extends Desk {
  /** Whether a request is being sent again for want of an answer. */
  offline: boolean;
  address: (file: string) => string;
  /** Each of these settles once the view shows what came of it. */
  tap: (tap: { step: number; spot: number; after: number }) => Promise<unknown>;
  tryAgain: () => Promise<unknown>;
  refresh: () => Promise<unknown>;
  leave: () => void;
}

export type PrintSheet = ComponentType<{ open: boolean; onClose: () => void }>;

/** A game as the home page shows it, before its code is loaded. */
export interface Box {
  id: string;
  name: string;
  tagline: () => string;
  players: { least: number; most: number };
  /** What its game for one is, in a few words. Without it, it has no first or daily game either. */
  solo?: () => string;
  /** What the server counts to say how far one of its games has got. */
  chapter: "turn" | "round" | "word";
  /** The sheet that makes a set on paper with no room, if the game has one. */
  print?: () => Promise<PrintSheet>;
  /** Whether its option `pack` takes a set from the shelf. */
  usesSets?: boolean;
  /** The screen of a pupil who plays it alone, if it can be set as homework. */
  homework?: () => Promise<{ Homework: ComponentType<HomeworkProps> }>;
  lid: string;
  /** For its colours, and for the title on its lid. */
  classes: { box: string; title: string };
  open: () => Promise<{ screens: GameScreens }>;
  /** Asks for what its table shows first, which can then arrive while its code does. */
  fetchAhead: (play: PlayView) => void;
}

/** The app fills this before it draws anything, so that the shell imports no game. */
export const BOXES: Box[] = [];

/** Likewise, the games that a teacher leads. The home page shows no box for them. */
export const FOR_CLASSES: Box[] = [];

export const isForClasses = (game: string): boolean => FOR_CLASSES.some((box) => box.id === game);

export const boxOf = (game: string): Box =>
  [...BOXES, ...FOR_CLASSES].find((box) => box.id === game) as Box;

const RELOAD_AFTER = 3000; // ms

export function useScreens(game: string | undefined): GameScreens | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameScreens>>({});
  useLayoutEffect(() => {
    if (!game) return;
    boxOf(game)
      .open()
      .finally(beforeNews)
      .then(({ screens }) => setLoaded((others) => ({ ...others, [game]: screens })))
      // A browser never retries a script that failed, and an upgrade renames them all.
      .catch(() => setTimeout(() => location.reload(), RELOAD_AFTER));
  }, [game]);
  return game ? loaded[game] : undefined;
}
