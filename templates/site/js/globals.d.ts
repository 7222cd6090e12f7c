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
  const search: { language: import("./types.js").Language; places: import("./types.js").Place[] };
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
    rolls: import("./types.js").Roll[];
  };
  export = dice;
}

declare module "data/pools" {
  const entries: import("./types.js").EntryDice[];
  export = entries;
}
