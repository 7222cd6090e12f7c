// The page that lists the game's sheets: what this device keeps of them.
/** @import { Saved } from "./types.js" */
const play = require("data/play");
const { element, find } = require("../core.js");
const { addressOf, download, keepAndOpen, offerLoading } = require("./files.js");
const { nameOf } = require("./saved.js");
const store = require("./store.js");
const { button, confirmDeleting, say, tell } = require("./wording.js");

/** @type {HTMLElement} */
let root;

/** @param {string} time */
function day(time) {
  const date = new Date(time);
  return Number.isNaN(date.getTime())
    ? ""
    : date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {{ id: string, saved: Saved }} kept */
function item({ id, saved }) {
  const sheet = play.sheets.find((one) => one.id === saved.sheet.id);
  const name = element("b", { dir: "auto" }, nameOf(saved));
  if (sheet) {
    const about = element("span", {}, `${sheet.name} · ${day(saved.changed)}`);
    return element(
      "li",
      { className: "kept-sheet" },
      element("a", { className: "panel", href: addressOf(sheet, id) }, name, " ", about),
    );
  }
  // Its sheet has been renamed or removed. The player knows best which of the others it belongs on.
  const links = play.sheets.map((one) =>
    element("a", { className: "button", href: addressOf(one, id) }, say("open-on", { name: one.name })),
  );
  const remove = () => {
    store.remove(id);
    tell(root, say("deleted", { name: nameOf(saved) }));
    show();
  };
  const buttons = [
    button(say("save"), () => download(saved)),
    button(say("delete"), () => confirmDeleting(root, nameOf(saved), remove)),
  ];
  return element(
    "li",
    { className: "panel" },
    element("p", {}, name, " ", element("span", {}, say("sheet-gone", { name: saved.sheet.name }))),
    element("p", { className: "actions" }, ...links, ...buttons),
  );
}

function show() {
  const kept = store.all();
  find(root, ".kept").hidden = !kept.length;
  find(root, ".kept ul").replaceChildren(...kept.map(item));
}

store.onChange(() => root && show());

/** @param {HTMLElement} playing */
function start(playing) {
  root = playing;
  tell(root);
  offerLoading(root, find(root, "[data-do=load]"), (saved) => keepAndOpen(root, saved));
  show();
}

module.exports = { start };
