import { phrasebook } from "../../ui/phrasebook";

const NAMES = {
  ruby: "Ruby",
  marigold: "Marigold",
  amber: "Amber",
  violet: "Violet",
  iris: "Iris",
  poppy: "Poppy",
  colonel: "Colonel",
  felix: "Felix",
  otto: "Otto",
  jasper: "Jasper",
  ernest: "Ernest",
  teddy: "Teddy",
  biscuit: "Biscuit",
  palm: "Palm",
  magpie: "Magpie",
  vixen: "Vixen",
  wren: "Wren",
  gloria: "Gloria",
  lola: "Lola",
  rex: "Rex",

  candelabra: "Candelabra",
  vase: "Flowers",
  cake: "Cake",
  fruit: "Fruit stand",
  plates: "Plates",
  platter: "Platter",
  hatbox: "Hat box",
  giftbox: "Present",
  books: "Books",
  album: "Album",

  "a woman": "a woman",
  "a man": "a man",
  "a pickpocket": "a pickpocket",
  valuables: "valuables",
};
const { say } = phrasebook(NAMES);

/** A decoration's id is its kind and a number; a figure's is just its own. */
export const kindOf = (item: string): string => item.replace(/-\d+$/, "");
export const isDecoration = (item: string): boolean => kindOf(item) !== item;

export const nameOf = (item: string): string => say(kindOf(item) as keyof typeof NAMES);
