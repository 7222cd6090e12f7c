// What the evaluator's modules pass to each other. Weights are counts of equally likely ways.
import type { CellPlace, FaceData } from "../types.js";

/** Two faces with the same `text` are alike. */
export interface Face extends FaceData {
  text: string;
}

/** One way for a die to fall. It has a hand of faces at each stage of its life: rolled, rerolled, exploded. */
export interface Outcome {
  hands: Face[][];
  weight: bigint;
}

/** Like dice. */
export interface Group {
  count: number;
  faces: Face[];
  outcomes: Outcome[];
}

/** A group at one stage. */
export interface Strand {
  group: Group;
  stage: number;
  exploded?: boolean;
}

/** At most `most` dice, from the top or the bottom. */
export interface End {
  fromTop: boolean;
  most: number;
}

/** What is left of a pool after keeping or dropping. `count` says how many that is, for a pool of a given size. */
export interface Kept extends End {
  pool: Pool;
  count(size: number): number;
}

/** The dice of `pool` that no die of `less` cancels. */
export interface Cancelled {
  pool: Pool;
  less: Pool;
}

export type Pool = (Strand | Kept | Cancelled)[];

/** The answer to a question in one case. */
export type Reply = number | Face[];

/** Where a reply will be found, in each case that is visited. */
export interface Slot<T extends Reply = Reply> {
  slot: number;
  /** Never set. It only tells the type checker what the slot holds. */
  holds?: T;
}

/** A question that can be answered die by die: `one` answers for a hand, `join` merges, and `zero` is for no dice. */
export interface Question<T extends Reply = Reply> {
  zero: T;
  one(faces: Face[]): T;
  join(one: T, other: T): T;
  /** Turns the merged reply into the final one. */
  finish?(reply: T): number;
  /** If it is about kept dice: which are kept, and what is asked of those. */
  kept?: Kept & { question: Question<number> };
}

/** A question that has been put to some dice. */
export interface Asked extends Question, Slot {
  strands: Strand[];
}

/** The weights of each outcome and score, out of `total`. `isCut` says that long explosions were not followed. */
export interface Odds {
  total: bigint;
  outcomes: bigint[];
  scores?: Map<number, bigint>;
  isCut: boolean;
}

// What a throw is made of.

/** A sort of die, or a deck. `text` is as in its term: the id of a deck or a named die, or "f" or "66". */
export interface Sort {
  kind: "dice" | "custom" | "draw";
  text: string;
  faces: FaceData[];
}

/** A die or card as it is shown. `followers` were thrown because it was rerolled or exploded. */
export interface Landed {
  sort: Sort;
  side: number;
  followers: Landed[];
  counted?: boolean;
  exploded?: boolean;
  rerolled?: boolean;
  dropped?: boolean;
}

/** A member of a thrown pool. Only a die that exploded into one has `landed` more than once. */
export interface Die extends Face {
  sort: Sort;
  landed: Landed[];
}

/** The dice of one input or `let`, or with no `name`, those written in the score. */
export interface Handful {
  name: string;
  groups: Landed[][];
}

/** A throw, ready for its tray. `places` are the cells to mark in the table that was rolled on. */
export interface Shown {
  nodes: Node[];
  places?: CellPlace[];
}

export interface LastThrow {
  subject: string;
  html: string;
  places: CellPlace[];
}
