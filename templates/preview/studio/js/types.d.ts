// What the server sends, from generator/preview/studio/, and what the studio's modules pass to each other.

/** An event, as a handler on an element of type `Own` is given it. */
export type On<Own extends Element, Kind extends Event = Event> = Kind & { target: Own; currentTarget: Own };

/** An address's query. A value that is empty or false is left out. */
export type Query = Record<string, string | number | false | undefined>;

export interface Route {
  name: string;
  query: Record<string, string>;
}

export interface Screen {
  /** The first part of its address. */
  page: string;
  Page(route: Route): unknown;
  /** The words on its tab. A screen with no tab names the page whose tab it is `under`. */
  tab?: string;
  under?: string;
  /** The tab's picture, as an SVG path in a square of 24, if parts.js has none named after the page. */
  glyph?: string;
  /** It is for changing the game, so a read-only studio says why it cannot. */
  edits?: boolean;
}

// Values and their controls: editing/forms.py

export type Value = string | Value[] | Values;
export interface Values {
  [key: string]: Value;
}

export interface Control {
  type: string;
  name: string;
  label: string;
  help: string;
  isRare?: boolean;
  min?: number | null;
  max?: number | null;
  step?: 1 | "any";
}

/** The game's pictures, and its entries' names by kind and id. */
export interface Choices {
  pictures: string[];
  entries: Record<string, Record<string, string>>;
}

/** What a control is given. `More` is what the server adds for its type. */
export interface ControlProps<Held = string, More = object> {
  id: string;
  label?: string;
  describedBy?: string;
  disabled: boolean;
  control: Control & More;
  choices: Choices;
  value: Held;
  put(value: Held, isWhole?: boolean): void;
}

// Problems: notes.py

/** The entry, or the layout and box, that a problem is about. */
export interface Owner {
  kind?: string;
  entry?: string;
  layout?: string;
  box?: string;
}

export interface Note {
  severity: "error" | "warning";
  message: string;
  hint: string;
  owner: Owner;
  place: string;
  source: string | null;
  /** Where the text editor can show it. */
  at?: { file: string; line: number; column: number } | null;
}

export interface Refusal {
  message: string;
  hint: string;
  /** The file was changed by something else meanwhile. */
  isConflict?: boolean;
  /** The page does not have this run's key. */
  isLocked?: boolean;
}

export interface Toast {
  message: string;
  hint?: string;
  isError?: boolean;
  canUndo?: boolean;
  /** The step of the history that its Undo button takes back. */
  step?: string;
}

// The whole game: overview.py

export interface Print {
  stem: string;
  name: string;
  part: string;
  pdfs: Record<string, string>;
}

/** By kind, the id of each entry whose handle is something else in this run of the server. */
export interface Handles {
  run: string;
  ids: Record<string, Record<string, string | undefined> | undefined>;
}

export interface State {
  version: string;
  title: string;
  folder: string;
  gameId: string;
  handles: Handles;
  access: "on" | "off" | "locked" | "shipped";
  history: { undo?: string; redo?: string };
  largestUpload: number;
  failed: boolean;
  checking: string;
  errors: number;
  warnings: number;
  notes: Note[];
  papers: { id: string; name: string }[];
  prints: Print[];
  kinds: { id: string; name: string; count: number }[];
  layouts: string[];
}

// Pictures of prints: prints.py

export interface Figure {
  src: string;
  caption: string;
  copies: number;
  isBack: boolean;
  width: number;
  height: number;
  shape: string;
  /** The headings on a chapter's page, each with how far down it is, from 0 to 1. */
  headings: [name: string, down: number][];
  owner?: Owner;
  notes?: Note[];
}

export interface ProofView {
  figures: Figure[];
  form: string;
  paper: string;
  stale: boolean;
  notes: Note[];
}

// Cards: cards.py

export interface EntryRow {
  id: string;
  name: string;
  copies: number;
  icon: string;
  colour: string;
}

/** `fixed` says why it cannot be changed, and `fixedAt` has the place of each value that cannot. */
export interface Entry {
  id: string;
  values: Values & { name?: string };
  place: string;
  fixed: string;
  fixedAt: Record<string, string | undefined>;
}

export interface KindView {
  name: string;
  plural: string;
  controls: Control[];
  entries: EntryRow[];
  choices: Choices;
  entry: Entry | null;
}

export interface CardView {
  figures: Figure[];
  notes: Note[];
  deck?: { name: string; stem: string } | null;
  layouts?: string[];
  exists: boolean;
  stale: boolean;
}

// Layouts: layout_views.py

/** In millimetres, in the order of a box's `at`. Along axis 0 or 1, it starts at [axis] and is [axis + 2] long. */
export type Rect = [left: number, top: number, width: number, height: number];
export type Point = [x: number, y: number];

export interface BoxOutline {
  name: string;
  at: Rect | null;
  rotate: number;
  shape: string;
  holds: string;
}

/** `own` has the keys that this layout sets, and `usable` those that the box could be given. */
export interface Box extends BoxOutline {
  values: Values;
  isInherited: boolean;
  own: string[];
  usable: string[];
}

export interface Outlines {
  width: number;
  height: number;
  bleed: number;
  trim: Point[];
  safe: Point[];
}

export interface LayoutView extends Outlines {
  size: string;
  file: string;
  like: string;
  boxes: Box[];
  removed: string[];
  controls: Control[];
  fields: Record<string, string>;
  cards: { key: string; name: string }[];
  choices: Choices;
}

/** How a box came out on one card: `scale` is that of its type, and it is `full` at 1. */
export interface Drawn {
  at: Rect;
  scale: number;
  full: number;
}

export interface DesignView {
  src: string;
  name: string;
  parts?: number;
  drawn: Record<string, Drawn | undefined> | null;
  notes: (Note & { box: string })[];
  stale: boolean;
}

export interface Start extends Outlines {
  name: string;
  about: string;
  boxes: BoxOutline[];
}

// Requests: api.py and editor.py. A screen adds its own to `Views` and `Changes`, with `declare module "./types.js"`.

export interface Tally {
  field: string;
  label: string;
  mean: number | null;
  counts: { label: string; count: number }[];
}

export interface BalanceView {
  decks: { id: string; name: string }[];
  paths: string[];
  deck: { id: string; name: string; cards: number; entries: number; fields: Tally[] };
}

export interface Views {
  state: State;
  proof: ProofView;
  kind: KindView;
  card: CardView;
  layout: LayoutView;
  design: DesignView;
  balance: BalanceView;
  fits: { card: string };
  starts: { starts: Start[] };
  icons: { icons: string[]; count: number };
}

/** A view's last answer, with the query that it answers. `isBehind` says that a newer one is on its way. */
export interface View<Data> {
  data: Data | null;
  refused: Refusal | null;
  query?: Query;
  isBehind: boolean;
}

/** What each change answers with, beside the new `version`. */
export interface Changes {
  undo: { label: string };
  redo: { label: string };
  "undo-step": object;
  "copy-game": object;
  upload: { value: string };
  "set-field": { value: Value; entry: string };
  "add-entry": { entry: string; values: Entry["values"]; cells: Record<string, string> };
  "remove-entry": object;
  "give-layout": { layout: string };
  "set-box": { value: Value };
  "add-box": { box: string };
  "restore-box": object;
}

/** How a field saves itself. `body` says which value it is. */
export interface Saving {
  action: { [Name in keyof Changes]: "value" extends keyof Changes[Name] ? Name : never }[keyof Changes];
  body(): object;
  /** The key of the request that holds the new value, if not `value`. */
  sentAs?: string;
  done?(answer: { value: Value }): void;
}

/** A value that is not yet saved. `was` is what it replaces, and `address` that of the screen it was typed on. */
export interface Edit {
  id: string;
  gameId: string;
  handles: Handles;
  label: string;
  address: string;
  saving: Saving;
  was: Value;
  value: Value;
  refused?: Refusal;
  timer?: number;
  /** A save is waiting for its turn. */
  isQueued?: boolean;
  /** Tells the field that shows it what the file has now. */
  onSaved?(value: Value): void;
}
