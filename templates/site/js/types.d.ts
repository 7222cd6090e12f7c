// The data that the build gives to the scripts. Each comment names the Python file that writes it.

// outputs/site/previews.py

export interface Preview {
  title: string;
  context: string;
  html: string;
}

// outputs/site/search_index.py

/** Something that search can find. `text` has a line for each passage. Only an entry has a `weight` over 1. */
export interface Place {
  address: string;
  title: string;
  context: string;
  aliases: string[];
  text: string;
  weight: number;
  facts: string[];
}

/** model/languages.py says what each of these holds. */
export interface Language {
  articles: string;
  how_many: string;
  numbers: string;
  ignored: string[];
  forms: string[];
  alike: string[];
}

// outputs/site/explorer.py. dice/figures.js makes the same answers for inputs that are not listed.

/** `exact` is a fraction, or empty if that is too long to read. `length` is a bar's, out of 100. */
export interface Figure {
  text: string;
  exact: string;
  length: number;
}

export interface ScoreRow {
  label: string;
  exactly: Figure;
  atLeast: Figure;
}

export interface Fraction {
  above: bigint;
  below: bigint;
}

/** A roll's odds for one set of inputs. Whatever is empty is left out. */
export interface Answer {
  outcomes?: Figure[];
  scores?: ScoreRow[];
  mean?: Figure;
  /** The total chance of the good outcomes. */
  good?: Figure;
  /** The chance of the explosions that were not followed. */
  cutOff?: string;
  /** Why there are no odds. */
  error?: string;
  /** `good`, or else `mean`, for comparing rolls. Only answers worked out in the browser have it. */
  merit?: Fraction;
}

/** The module data/odds/ROLL. `order` has a position in `answers` for each combination of inputs. */
export interface ListedAnswers {
  answers: Answer[];
  order: number[];
}

// dice/export.py

export interface FaceData {
  number: number | null;
  symbols: string[];
}

/** Parsed dice notation, as in dice/syntax.py. Only a custom die has `faces`. */
export type Term = number | { kind: string; text: string; args: Term[]; faces?: FaceData[] };

/** An outcome is known by its position. `bands` has each one's range of scores, if it has one. */
export interface Mechanic {
  lets: Record<string, Term>;
  /** Null if the roll cannot be worked out in the browser. */
  score: Term | null;
  first: { when: Term; outcome: number }[];
  bands: ({ low: number | null; high: number | null } | null)[];
}

// outputs/site/odds_views.py

/** An input that is not dice has the label of each choice in `shown`. */
export interface RollInput {
  name: string;
  label: string;
  default: string;
  choices: string[];
  isDice: boolean;
  shown: string[];
}

/** `steps` has how far each outcome moves the counter. */
export interface Repeat {
  start: Term;
  steps: number[];
}

export interface Roll extends Mechanic {
  id: string;
  name: string;
  page: string;
  explorer: boolean;
  inputs: RollInput[];
  outcomes: { name: string; fill: string }[];
  /** The positions of the good outcomes. */
  good: number[];
  /** The ids of the rolls that it is compared with. */
  rivals: string[];
  repeat?: Repeat;
}

export interface CustomDie {
  id: string;
  name: string;
  faces: FaceData[];
}

export interface EntryDice {
  id: string;
  name: string;
  kind: string;
  groups: { label: string; items: { key: string; label: string; dice: string }[] }[];
}
