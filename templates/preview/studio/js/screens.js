// The studio's screens, in the order of their tabs. Each is at `/_preview/PAGE/NAME?QUERY`.
/** @import { Screen } from "./types.js" */
import { Balance } from "./balance.js";
import { Cards } from "./cards.js";
import { Download, GLYPH } from "./download.js";
import { GAME_GLYPH, Game } from "./game.js";
import { Layouts } from "./layouts.js";
import { Proofs } from "./proofs.js";
import { Table } from "./table.js";
import { Write } from "./write.js";

/** @type {Screen[]} */
export const SCREENS = [
  { page: "game", tab: "Game", Page: Game, glyph: GAME_GLYPH, edits: true },
  { page: "cards", tab: "Cards", Page: Cards, edits: true },
  { page: "table", under: "cards", Page: Table, edits: true },
  { page: "layouts", tab: "Layouts", Page: Layouts, edits: true },
  { page: "write", tab: "Write", Page: Write, edits: true, glyph: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5" },
  { page: "proofs", tab: "Proofs", Page: Proofs },
  { page: "balance", tab: "Balance", Page: Balance },
  { page: "download", tab: "Download", Page: Download, glyph: GLYPH },
];
