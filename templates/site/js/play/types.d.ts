// outputs/site/sheets.py

/** Text, the positions that are marked (from 1), or a track's number. */
export type Value = string | number[] | number | null;

/** It has its own `html`, or is the <template> at position `piece`. `scope` and `wording` name any boxes in it. */
export interface ProseRef {
  piece?: number;
  html?: string;
  scope: string;
  wording: string;
}

/** A place in a row. One that is only fixed prose has no `type`. `lead` is what its prose is called for short. */
export interface Cell {
  type?: Field["type"];
  label: string;
  width: number;
  prose?: ProseRef;
  lead?: string;
}

/** outputs/site/field_names.py explains `names` and `likely`. `given` is what it holds until the player changes it. */
export interface Field extends Cell {
  type: "text" | "marks" | "number";
  names: string[];
  likely: string[];
  caption: string;
  given: Value;
  lines?: number;
  numbers?: number[];
  count?: number;
  shape?: "boxes" | "dots" | "clock";
  /** It holds the character's name. */
  isName?: boolean;
  /** It is not on the printed sheet, so it is printed only if it is used. */
  isSpare?: boolean;
  die?: string;
  wear?: { all: boolean; keep: number };
  roll?: { id: string; input: string };
  /** Its dice, as the entry's own page knows them, and the keys of those that they bring. */
  item?: { key: string; brings: string[] };
  /** The positions in its row of the fields that hold, or name, the dice that it brings. */
  partners?: number[];
}

/** Rows after the first `labelled` are repeats. `icon` is the position of a <template>. */
export interface Panel {
  title: string;
  icon?: number;
  note?: ProseRef;
  labelled: number;
  rows: Cell[][];
}

/** The blank sheet, whose `entry` is empty, or a ready-made one. A column's `width` is in twelfths. */
export interface Variant {
  entry: string;
  name: string;
  page: string;
  pages: { title: string; columns: { width: number; panels: Panel[] }[] }[];
}

/** A variant's script has the module data/sheets/SHEET/ENTRY. The blank one is first. */
export interface Sheet {
  id: string;
  name: string;
  variants: { entry: string; script: string }[];
}

export interface PlayData {
  game: { id: string; title: string };
  audience: string;
  sheets: { id: string; name: string; page: string }[];
  css: string;
  words: Record<string, string>;
}

// Saved sheets, format 1. docs/reference/site-files.md describes each key.

export interface SavedValue {
  label: string;
  value: Value;
  names: string[];
  likely?: string[];
  given?: boolean;
}

export interface Saved {
  type: "rulepress-sheet";
  format: number;
  game: { id: string; title: string };
  sheet: { id: string; name: string };
  entry: string;
  name: string;
  changed: string;
  values: SavedValue[];
  /** Only on the device: the site's path, and whose copy of the game it is. */
  site?: string;
  audience?: string;
}

// Within js/play

/** What the controls of a sheet read and change. Whatever is given to `watch` is called after every change. */
export interface Character {
  get(field: Field): Value;
  set(field: Field, value: Value): void;
  isTyped(field: Field): boolean;
  /** Takes in what another tab has stored. Call it before working out a new value from the old. */
  refresh(): void;
  watch(show: () => void): void;
}

/** A row as it is drawn, with the element of each of its cells. */
export interface DrawnRow {
  cells: Cell[];
  elements: HTMLElement[];
}
