// A sheet's page: opens the character that the address asks for, and keeps each change.
/** @import { Character, Field, Saved, SavedValue, Sheet, Value, Variant } from "./types.js" */
const play = require("data/play");
const { hrefOf, keepSettings, readSettings } = require("../addresses.js");
const { element, find, findAll } = require("../core.js");
const loading = require("../loading.js");
const { words } = require("../wording.js");
const { download, keepAndOpen, offerLoading, twinOf } = require("./files.js");
const { draw } = require("./layout.js");
const { drawLeftovers } = require("./leftovers.js");
const { isEmpty, match, savedValue } = require("./matching.js");
const { Pool } = require("./pool.js");
const { emptySheet, nameOf } = require("./saved.js");
const store = require("./store.js");
const { button, confirmDeleting, say, tell } = require("./wording.js");

/** @typedef {InstanceType<typeof store.OpenSheet>} OpenSheet */

const LONGEST_NAME = 80;
/**
 * The sheet that each page has open. The single file has several pages.
 * @type {Map<HTMLElement, { open: OpenSheet, refresh: () => void, isAtRisk: () => boolean, close: () => void }>}
 */
const shown = new Map();
let requests = 0;

store.onChange(() => {
  for (const { refresh } of shown.values()) refresh();
});
addEventListener("beforeunload", (event) => {
  if ([...shown.values()].some(({ isAtRisk }) => isAtRisk())) event.preventDefault();
});

/** Names the open sheet in the address, so that reload and Back return to it. @param {OpenSheet} open */
function keepAddress({ id, saved }) {
  const settings = readSettings();
  for (const name of ["entry", "character", "new"]) settings.delete(name);
  if (saved.entry) settings.set("entry", saved.entry);
  settings.set(id ? "character" : "new", id);
  if (String(settings) !== String(readSettings())) keepSettings(settings);
}

/** Loads the blank or ready-made sheet that the character is on, and shows it. @param {HTMLElement} root @param {Sheet} sheet @param {OpenSheet} open */
async function loadAndShow(root, sheet, open) {
  const { entry, script } = sheet.variants.find((one) => one.entry === open.saved.entry) ?? sheet.variants[0];
  const asked = ++requests;
  const isLoaded = await loading.load(script);
  if (asked !== requests) return;
  if (isLoaded) show(root, sheet, /** @type {Variant} */ (require(`data/sheets/${sheet.id}/${entry}`)), open);
  else tell(root, words["not-loaded"]);
}

/** @param {HTMLElement} root @param {Sheet} sheet @param {Variant} variant @param {OpenSheet} open */
function show(root, sheet, variant, open) {
  // A ready-made sheet follows the game wherever the player has not changed it. If it is gone, its last text stands.
  const isGone = variant.entry !== open.saved.entry;
  if (isGone) tell(root, say("entry-gone"));
  /** @type {(() => void)[]} */
  const watchers = [];
  /** @type {Character} */
  const character = {
    get: (field) => (matched.placed.get(field) ?? { value: field.given }).value,
    isTyped: (field) => matched.placed.has(field),
    set: (field, value) => change([{ field, value }]),
    refresh,
    watch: (watcher) => watchers.push(watcher),
  };
  const { pages, fields, rows } = draw(variant, findAll(root, ":scope > template"), character);
  /** @param {Saved} saved */
  const matchOf = (saved) =>
    match(
      fields,
      saved.values.filter(({ given }) => isGone || !given),
    );
  let matched = matchOf(open.saved);
  let leftoversShown = "";
  let isInFile = false;

  /**
   * The saved sheet with these changes, and with the names that its fields have in this build.
   * @param {Saved} saved @param {{ field?: Field, value?: Value, saved?: SavedValue }[]} changes @returns {Saved}
   */
  function changed(saved, changes) {
    const { placed, leftovers } = matchOf(saved);
    const typed = new Map([...placed].map(([field, { value }]) => [field, value]));
    for (const { field, value = null } of changes) if (field) typed.set(field, value);
    for (const change of changes) {
      const at = leftovers.findIndex((one) => JSON.stringify(one) === JSON.stringify(change.saved));
      if (at >= 0) leftovers.splice(at, 1);
    }
    const values = fields.flatMap((field) => {
      if (typed.has(field)) return savedValue(field, typed.get(field) ?? null);
      return variant.entry && !isEmpty(field.given) ? { ...savedValue(field, field.given), given: true } : [];
    });
    const named =
      fields.find(({ isName }) => isName) ?? (variant.entry ? undefined : fields.find(({ type }) => type === "text"));
    const name = String((named && (typed.get(named) ?? named.given)) ?? "")
      .trim()
      .split("\n")[0];
    return {
      ...saved,
      game: play.game,
      sheet: { id: sheet.id, name: sheet.name },
      name: name.slice(0, LONGEST_NAME) || variant.name || (isGone ? saved.name : ""),
      changed: changes.length ? new Date().toISOString() : saved.changed,
      values: [...values, ...leftovers],
    };
  }

  /** @param {Parameters<typeof changed>[1]} changes */
  function change(changes) {
    open.edit((saved) => changed(saved, changes));
    isInFile = false;
    keepAddress(open);
    update();
  }

  function save() {
    open.refresh();
    download(changed(open.saved, []));
    isInFile = true;
  }

  function showLeftovers() {
    const holder = find(root, ".leftovers");
    holder.hidden = !matched.leftovers.length;
    const state = JSON.stringify([matched.leftovers, matched.placed.size]);
    if (state === leftoversShown) return;
    leftoversShown = state;
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(...drawLeftovers({ character, fields, ...matched }, change));
    if (hadFocus) (holder.querySelector("select") ?? find(document, "main")).focus({ preventScroll: true });
  }

  function update() {
    matched = matchOf(open.saved);
    for (const watcher of watchers) watcher();
    showLeftovers();
    const name = open.saved.name || variant.name;
    const who = variant.page ? element("a", { href: hrefOf(variant.page) }, name) : name;
    const state = open.fault ? "" : say(open.isStored ? "is-kept" : "will-be-kept");
    find(root, ".playing-who").replaceChildren(element("b", { dir: "auto" }, who), " ", element("small", {}, state));
    find(root, "[data-do=delete]").hidden = !open.id;
    const warning = find(root, ".playing-unsaved");
    if (!open.fault) warning.replaceChildren();
    else if (!warning.firstChild) warning.append(element("p", {}, say(open.fault)), button(say("save"), save));
  }

  /** @param {OpenSheet} other @param {string} message */
  function showInstead(other, message = "") {
    const settings = readSettings();
    settings.delete("use");
    keepSettings(settings);
    tell(root, message);
    loadAndShow(root, sheet, other);
  }

  /** Asks first, if what is open has changes that are kept nowhere. @param {() => void} leave */
  function unlessAtRisk(leave) {
    if (isAtRisk()) confirmDeleting(root, nameOf(open.saved), leave);
    else leave();
  }

  const isAtRisk = () => Boolean(open.fault) && !isInFile;
  const fresh = () => new store.OpenSheet(emptySheet(sheet, variant.entry), "");
  const remove = () => {
    store.remove(open.id);
    showInstead(fresh(), say("deleted", { name: nameOf(open.saved) }));
    find(root, "[data-do=new]").focus();
  };
  /** @param {Saved} saved */
  function load(saved) {
    if (saved.sheet.id !== sheet.id && play.sheets.some(({ id }) => id === saved.sheet.id))
      return keepAndOpen(root, saved);
    const loaded = new store.OpenSheet(saved, twinOf(saved) ?? "");
    loaded.edit((same) => same);
    showInstead(loaded, say("loaded", { name: nameOf(saved) }));
  }
  find(root, "[data-do=save]").onclick = save;
  find(root, "[data-do=print]").onclick = () => print();
  find(root, "[data-do=new]").onclick = () => unlessAtRisk(() => showInstead(fresh()));
  find(root, "[data-do=delete]").onclick = () => confirmDeleting(root, nameOf(open.saved), remove);
  offerLoading(root, find(root, "[data-do=load]"), (saved) => unlessAtRisk(() => load(saved)));
  find(root, ".playing-bar .actions").hidden = false;
  find(root, ".playing-unsaved").replaceChildren();

  function refresh() {
    const wasStored = open.isStored;
    if (!open.refresh()) return;
    if (wasStored && open.id && !open.isStored) tell(root, say("deleted-elsewhere"));
    update();
  }

  const pool = new Pool(root, rows, character, change);
  shown.get(root)?.close();
  shown.set(root, { open, refresh, isAtRisk, close: () => pool.close() });
  find(root, ".sheet").replaceChildren(...pages);
  find(root, ".playing-table").hidden = false;
  // A field that has gained a name, such as an id, is then known by it in the builds to come.
  if (open.isStored && open.saved.sheet.id === sheet.id) store.write(open.id, changed(open.saved, []));
  open.refresh();
  keepAddress(open);
  pool.start();
  update();
}

/** The character that the address names, or else the last one that was made from its entry. @param {HTMLElement} root @param {Sheet} sheet */
function addressed(root, sheet) {
  const settings = readSettings();
  const [id, wanted] = [settings.get("character") ?? "", settings.get("entry") ?? ""];
  const before = shown.get(root)?.open;
  if (before?.fault && before.saved.entry === wanted) return before;
  const latest = () => store.all().find(({ saved }) => saved.sheet.id === sheet.id && saved.entry === wanted);
  const found = id ? { id, saved: store.read(id) } : settings.has("new") ? undefined : latest();
  if (found?.saved) return new store.OpenSheet(found.saved, found.id);
  const isKnown = sheet.variants.some(({ entry }) => entry === wanted);
  if (id) tell(root, say("not-here"));
  else if (!isKnown) tell(root, say("no-entry", { name: wanted }));
  return new store.OpenSheet(emptySheet(sheet, isKnown ? wanted : ""), "");
}

/** @param {HTMLElement} root */
function start(root) {
  /** @type {Sheet} */
  const sheet = JSON.parse(find(root, ":scope > script").textContent);
  tell(root);
  loadAndShow(root, sheet, addressed(root, sheet));
}

module.exports = { start };
