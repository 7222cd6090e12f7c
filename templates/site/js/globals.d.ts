// What loader.js provides, and the modules of data that the build writes.

type ModuleBody = (module: { exports: unknown }, exports: unknown, require: (path: string) => unknown) => void;

declare var rulepress: {
  /** Where the page loaded site.js from. It is empty in the single file. */
  scriptAddress: string;
  define(name: string, body: ModuleBody): void;
  require(name: string): unknown;
};

declare function require(path: string): unknown;

interface Navigator {
  /** Only Chromium has it. */
  connection?: { saveData: boolean };
}

declare module "data/words" {
  const words: Record<string, string>;
  export = words;
}

declare module "data/previews" {
  const byAddress: Record<string, import("./types.js").Preview | undefined>;
  export = byAddress;
}

declare module "data/search" {
  const search: { language: import("./search-types.js").Language; places: import("./search-types.js").Place[] };
  export = search;
}

/** One of vendor/stemmers/, for the game's language. */
declare module "stemmer" {
  export function stem(word: string): string;
}

declare module "data/dice" {
  const dice: {
    words: Record<string, string>;
    customDice: import("./types.js").CustomDie[];
    /** The pools in the game's files that need the whole dice language, by their text. */
    parsedPools: Record<string, import("./types.js").Term>;
    rolls: import("./types.js").Roll[];
    comparisons: import("./types.js").Comparison[];
    /** For each kind that names the rolls that its dice go into. */
    rollsByKind: Record<string, string[] | undefined>;
  };
  export = dice;
}

declare module "data/pools" {
  const entries: import("./types.js").EntryDice[];
  export = entries;
}

declare module "data/throws" {
  const throws: {
    words: Record<string, string>;
    /** The path of a die's outline, by its number of sides. */
    outlines: Record<number, string>;
    dice: Record<string, import("./types.js").DieLook | undefined>;
    decks: Record<string, import("./types.js").CardData[] | undefined>;
    /** The text of each outcome, by its table's id and then its own. */
    outcomes: Record<string, Record<string, import("./types.js").ResultCell | undefined> | undefined>;
    tables: Record<string, import("./types.js").TableLookup[] | undefined>;
  };
  export = throws;
}
