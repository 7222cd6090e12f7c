// What the server sends for the Game screen and the table: shaping.py, table.py and reshaping.py.
import type { Choices, Control, Note, Value, Values } from "./types.js";

export interface Option {
  value: string;
  label: string;
}

/** One record of a file. `at` is its address, such as `prints/decks/moves`. */
export interface Form {
  at: string;
  controls: (Control & { offers?: string })[];
  values: Values;
  groups: (Form & Pick<Control, "name" | "label" | "help" | "isRare"> & { canRename: boolean })[];
  /** Its keys are names that the designer chooses. */
  isList: boolean;
  canBeOff: boolean;
  isOff: boolean;
}

export interface FieldRow {
  id: string;
  label: string;
  type: string;
  /** The kind that it links to. */
  to: string;
  isBuiltIn: boolean;
  /** How many cards have a value for it. */
  count: number;
  /** Its choices or parts, or else the values that could become its choices. */
  lines: string[];
  form: Form;
}

/** A column of a kind's spreadsheet that fills no field, and the type that suits its values. */
export interface KeptColumn {
  name: string;
  type: string;
}

export interface FieldType {
  id: string;
  label: string;
  help: string;
}

export interface Section {
  id: string;
  name: string;
  /** What one of them is called, if the studio can add one. */
  one: string;
  items: { at: string; name: string }[];
}

export interface Outline {
  sections: Section[];
  types: FieldType[];
  hasKit: boolean;
}

export interface SettingsView {
  form: Form;
  name: string;
  file: string;
  fields: FieldRow[] | null;
  /** The id of the print to show beside it. */
  preview: string;
  choices: Choices;
}

export type Column = Control & { choices?: string[]; kind?: string };

export interface Row {
  id: string;
  cells: Record<string, string>;
  fixed: string[];
  why: string;
}

export interface TableView {
  name: string;
  plural: string;
  columns: Column[];
  rows: Row[];
  choices: Choices;
}

/** A cell's place among the rows and columns that are shown. */
export interface Spot {
  row: number;
  column: number;
}

/** Changes to a table that are saved as one step. `added` are the cells of new rows. */
export interface Batch {
  cells: { row: Row; key: string; value: string }[];
  added: Record<string, string>[];
  /** Pasted rows went to the cards of their names, and not to the rows under them. */
  isByName?: boolean;
}

/** A `Batch` as it is sent. */
export interface CellsRequest {
  kind: string;
  cells: { entry: string; key: string; value: string; was?: string }[];
  rows: Record<string, string>[];
}

/** With a `plan`, nothing has been saved yet: it says what would be lost, and is to be sent back to confirm. */
export interface Reshaped {
  id: string;
  plan?: string;
  effects?: string[];
  notes?: Note[];
}

export type Reshaping =
  | `${"add" | "rename" | "retype" | "remove"}-field`
  | `${"add" | "rename" | "remove"}-kind`
  | `${"add" | "rename"}-print`
  | `${"add" | "remove"}-layout`
  | `remove-${"named" | "rows" | "box"}`
  | `${"rename" | "remove"}-choice`
  | `rename-${"box" | "part"}`;

declare module "./types.js" {
  interface Views {
    outline: Outline;
    settings: SettingsView;
    table: TableView;
  }
  interface Changes extends Record<Reshaping, Reshaped> {
    "set-setting": { value: Value };
    "switch-setting": object;
    "set-cells": { value: Value; rows: Record<string, Row> };
    "move-box": object;
  }
  interface Choices {
    /** On a kind's page, the columns that could become fields. */
    columns?: KeptColumn[];
  }
  interface Control {
    /** What leaving it empty means. */
    usual?: string;
    isShort?: boolean;
  }
  interface KindView {
    /** Where the name that was asked about as `formerly` is still written. */
    stillNamed?: { file: string; line: number }[];
  }
  interface CardView {
    hidesIcon?: boolean;
  }
  interface LayoutView {
    isOwn: boolean;
    form: Form;
    /** The kinds that choose it. */
    kinds: { id: string; name: string }[];
  }
}
