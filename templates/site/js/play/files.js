// Saving a sheet to a file, and loading one.
/** @import { Saved } from "./types.js" */
const play = require("data/play");
const { hrefOf } = require("../addresses.js");
const { element } = require("../core.js");
const { parse } = require("./saved.js");
const store = require("./store.js");
const { button, say, tell } = require("./wording.js");

// In bytes. It is more than a browser would keep.
const LARGEST = 20_000_000;

/** @param {Saved} saved */
function download({ site: _site, audience: _audience, ...saved }) {
  const name = `${saved.name || saved.sheet.name} - ${play.game.id}`.replace(/[\p{C}\\/:*?"<>|]+/gu, " ");
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(saved, null, 1)}\n`], { type: "application/json" }));
  element("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Element} root @param {File} file @param {(saved: Saved) => void} onLoad */
async function readFile(root, file, onLoad) {
  const saved = parse(file.size > LARGEST ? "" : await file.text().catch(() => ""));
  if (typeof saved === "string") return tell(root, say(saved, { file: file.name }));
  const alike = [saved.game.id === play.game.id, saved.game.title === play.game.title];
  if (alike.every(Boolean)) return onLoad(saved);
  // If only one of them differs, this may be the same game under a new name.
  const anyway = alike.some(Boolean) ? [button(say("load-anyway"), () => onLoad(saved))] : [];
  tell(root, say("other-game", { file: file.name, name: `${saved.game.title} (${saved.game.id})` }), ...anyway);
}

/** Makes the button ask for a file. @param {Element} root @param {HTMLElement} opener @param {(saved: Saved) => void} onLoad */
function offerLoading(root, opener, onLoad) {
  const input = element("input", { type: "file", hidden: true });
  input.onchange = async () => {
    for (const file of input.files ?? []) await readFile(root, file, onLoad);
    input.value = "";
  };
  root.querySelector("input[type=file]")?.remove();
  root.append(input);
  opener.onclick = () => input.click();
}

/** The id of a sheet on the device that holds just the same, so that loading a file twice makes no copy. @param {Saved} saved */
function twinOf(saved) {
  /** @param {Saved} one */
  const contents = ({ sheet, entry, values }) => JSON.stringify([sheet.id, entry, values]);
  return store.all().find((one) => contents(one.saved) === contents(saved))?.id;
}

/** @param {{ page: string }} sheet @param {string} id */
const addressOf = (sheet, id) => `${hrefOf(sheet.page)}?character=${encodeURIComponent(id)}`;

/**
 * Stores a loaded sheet beside the others, and goes to its page. If its sheet is gone, that is the list of them.
 * @param {Element} root @param {Saved} saved
 */
function keepAndOpen(root, saved) {
  const sheet = play.sheets.find(({ id }) => id === saved.sheet.id);
  const id = twinOf(saved) ?? store.newId();
  if (store.write(id, saved)) tell(root, say("load-there", { name: (sheet ?? play.sheets[0]).name }));
  else location.assign(sheet ? addressOf(sheet, id) : hrefOf("sheets.html"));
}

module.exports = { addressOf, download, keepAndOpen, offerLoading, twinOf };
