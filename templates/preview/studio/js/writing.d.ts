// The Write screen: writing.py, documents.py and completions.py.
import type { Figure, Note } from "./types.js";

export type Part = "chapters" | "handouts" | "other";

export interface FileRow {
  file: string;
  part: Part;
  title: string;
  exists: boolean;
}

export interface FileView {
  file: string;
  part: Part;
  exists: boolean;
  values: { text: string };
}

/** Something to complete a link, a look-up or an icon with. `text` is what is written. */
export interface Offer {
  text: string;
  name: string;
  detail: string;
}

/** What is being typed at the cursor. It runs from `start`, and `typed` is what follows its opening marks. */
export interface Opening {
  sort: "links" | "lookUps" | "icons";
  start: number;
  typed: string;
}

declare module "./types.js" {
  interface Views {
    files: { files: FileRow[] };
    file: FileView;
    pages: { figures: Figure[]; notes: Note[]; stem: string; stale: boolean };
    completions: { links: Offer[]; lookUps: Offer[] };
    "document-uses": { notes: Note[] };
  }
  interface Changes {
    "set-file": { value?: string };
    "add-document": { file: string };
    "remove-document": object;
  }
}
