// The data that the build gives to the scripts. Each comment names the Python file that writes it.

// outputs/site/previews.py

export interface Preview {
  title: string;
  context: string;
  html: string;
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

/** Null leaves that end open. */
export interface ScoreRange {
  low: number | null;
  high: number | null;
}

/** An outcome is known by its position. `bands` has each one's range of scores, if it has one. */
export interface Mechanic {
  lets: Record<string, Term>;
  score: Term;
  first: { when: Term; outcome: number }[];
  bands: (ScoreRange | null)[];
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

/** For each outcome of the roll repeated, `steps` has how far it moves the counter and `names` what it is called. */
export interface Repeat {
  start: Term;
  steps: number[];
  names: string[];
  /** Whether the roll repeated depends on the number of rolls. */
  usesCount: boolean;
}

export interface Roll extends Mechanic {
  id: string;
  name: string;
  page: string;
  explorer: boolean;
  inputs: RollInput[];
  table: string;
  outcomes: { id: string; name: string; fill: string }[];
  /** The positions of the good outcomes. */
  good: number[];
  repeat?: Repeat;
}

/** The first row is the baseline. `text` and `cost` are HTML for portable.js. */
export interface Comparison {
  name: string;
  text: string;
  rows: { roll: string; label: string; cost: string }[];
}

export interface CustomDie {
  id: string;
  name: string;
  faces: FaceData[];
}

/** outputs/site/entry_dice.py says what `goesWith` and `brings` hold. `kind` is the kind's name, in the plural. */
export interface EntryDice {
  id: string;
  name: string;
  kind: string;
  kindId: string;
  goesWith: string[];
  groups: { label: string; items: { key: string; label: string; dice: string; brings: string[] }[] }[];
}

// outputs/site/throwing.py

/** A cell's row and column in its table. No column is the whole row, and no row is not on the page. */
export type CellPlace = [number | null, number | null];

/** `html` is for portable.js. `leadsTo` are the tables that it links to, each with its key in `tables`. */
export interface ResultCell {
  html: string;
  at: CellPlace;
  heading?: string;
  leadsTo?: { key: string; name: string; path: string }[];
}

/** One way to roll on a table. A result is `at` the cell that has its ranges. */
export interface TableLookup {
  dice: Term;
  results: { ranges: ScoreRange[]; at: CellPlace; cells: ResultCell[] }[];
}

export interface CardData extends FaceData {
  fields: Record<string, number | undefined>;
  copies: number;
  name: string;
  path: string;
}

/** How one of the game's own dice is drawn. */
export interface DieLook {
  name: string;
  colour: string;
  ink: string;
  faces: { label: string; html: string }[];
}
