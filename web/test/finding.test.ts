import { expect, test } from "vitest";
import { find, folded } from "../src/games/pictureka/pictures/finding";

const NAMES = ["apple core", "red apple", "pineapple", "butterfly", "fox", "Fußball", "éléphant"];
const ALL = NAMES.map((name) => ({ id: name, name, spellings: [folded(name)] }));

const found = (typed: string) => find(ALL, typed).found.map(({ name }) => name);

test("a search lists the closest fit first", () => {
  expect(found("apple")).toEqual(["red apple", "apple core", "pineapple"]);
});

test("a list gives each word its one best picture, and names those that have none", () => {
  const { found, missing, isList } = find(ALL, "apple, unicorn\nfox; fox");
  expect(found.map(({ name }) => name)).toEqual(["red apple", "fox"]);
  expect([missing, isList]).toEqual([["unicorn"], true]);
});

test("numbering, articles, accents, letter case and English plurals do not matter", () => {
  expect(found("1. The FOXES\n2) butterflies\n- l’elephant\n• der Fussball")).toEqual([
    "fox",
    "butterfly",
    "éléphant",
    "Fußball",
  ]);
});

test("in a list, part of a word finds nothing", () => {
  expect(find(ALL, "pine, fox").missing).toEqual(["pine"]);
});

test("words with only spaces between are a list if together they name nothing", () => {
  expect(found("fox butterfly")).toEqual(["fox", "butterfly"]);
});
