// The start screen (starting/routes.py) and the Download screen (downloading.py).
import type { Refusal } from "./types.js";

export interface Offers {
  folder: string;
  /** The game goes into the folder itself, and not into a new one inside it. */
  isEmpty: boolean;
  title: string;
  here: string[];
  shipped: { id: string; title: string }[];
  suffixes: string[];
  largestUpload: number;
}

export interface Tab {
  id: string;
  name: string;
  kind: string;
  count: number;
  isChosen: boolean;
  isGm: boolean;
  columns: { heading: string; examples: string[]; namesPictures: boolean }[];
  /** The rows that may be sums, and not cards. */
  totals: { row: number; shown: string; isLeftOut: boolean }[];
  roles: string[];
  notes: Refusal[];
}

export interface Workbook {
  file: File;
  tabs: Tab[];
  notes: Refusal[];
}

export interface Format {
  id: string;
  description: string;
  advice: string;
  options: string[];
}

export interface Downloads {
  formats: Format[];
  presets: Record<string, string>;
  printers: Record<string, string>;
  mostTables: number;
  mostPlayers: number;
  layout: string;
  ink: string;
}

declare module "./types.js" {
  interface Views {
    start: Offers;
    downloads: Downloads;
  }
}
