// Finds pictures by what a teacher types or pastes.

export interface Findable {
  id: string;
  name: string;
  /** Its names in the page's language and in English, folded. */
  spellings: string[];
}

export interface Finding {
  found: Findable[];
  missing: string[];
  /** Whether each of several words has been given its one best picture. */
  isList: boolean;
}

const MOST_FOUND = 24;
const BETWEEN_WORDS = /[,;\t\r\n]/;
const NUMBERING = /^\s*(\d+[.):]|[-–•*·])\s*/;
const ARTICLE = /^(an?|the|der|die|das|eine?|l[aes]?|les|une?|el|l[oa]s|una|de|het|een) /;

export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/ß/g, "ss")
    .replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, " ")
    .trim();

const formsOf = (word: string): string[] => {
  const bare = word.replace(ARTICLE, "");
  const singulars = [bare.replace(/s$/, ""), bare.replace(/es$/, ""), bare.replace(/ies$/, "y")];
  return [word, bare, ...singulars, `${bare}s`];
};

/** From the closest fit to the loosest. An apple is a "red apple" sooner than an "apple core". */
const WHOLE_WORD: ((name: string, word: string) => boolean)[] = [
  (name, word) => name === word,
  (name, word) => formsOf(word).includes(name),
  (name, word) => formsOf(word).some((form) => name.endsWith(` ${form}`)),
  (name, word) => formsOf(word).some((form) => ` ${name} `.includes(` ${form} `)),
];
const ANY_PART: typeof WHOLE_WORD = [
  ...WHOLE_WORD,
  (name, word) => ` ${name}`.includes(` ${word}`),
  (name, word) => name.includes(word),
];

function fitting(all: Findable[], typed: string, fits: typeof WHOLE_WORD): Findable[] {
  const word = folded(typed);
  const tiers = fits.map((fit) =>
    all
      .filter(({ spellings }) => spellings.some((name) => fit(name, word)))
      .sort((one, other) => one.name.length - other.name.length),
  );
  return [...new Set(tiers.flat())];
}

export function find(all: Findable[], typed: string): Finding {
  const parts = (between: RegExp) =>
    typed
      .split(between)
      .map((part) => part.replace(NUMBERING, "").trim())
      .filter(folded);
  let words = parts(BETWEEN_WORDS);
  if (words.length === 1) {
    const found = fitting(all, words[0] as string, ANY_PART).slice(0, MOST_FOUND);
    if (found.length > 0) return { found, missing: [], isList: false };
    words = parts(/[\s,;]+/);
  }
  const best = words.map((word) => fitting(all, word, WHOLE_WORD)[0]);
  return {
    found: [...new Set(best.filter((each) => each !== undefined))],
    missing: words.filter((_, index) => !best[index]),
    isList: true,
  };
}
