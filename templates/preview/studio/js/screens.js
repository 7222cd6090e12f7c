// The studio's screens, in the order of their tabs. Each is at `/_preview/PAGE/NAME?QUERY`.
/** @import { Screen } from "./types.js" */
import { Balance } from "./balance.js";
import { Cards } from "./cards.js";
import { Download, GLYPH } from "./download.js";
import { Layouts } from "./layouts.js";
import { Proofs } from "./proofs.js";

/** @type {Screen[]} */
export const SCREENS = [
  { page: "cards", tab: "Cards", Page: Cards, edits: true },
  { page: "layouts", tab: "Layouts", Page: Layouts, edits: true },
  { page: "proofs", tab: "Proofs", Page: Proofs },
  { page: "balance", tab: "Balance", Page: Balance },
  { page: "download", tab: "Download", Page: Download, glyph: GLYPH },
];
