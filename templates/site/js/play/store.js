// The sheets on this device. Each has a key of its own in localStorage, so that saving one never touches another.
/** @import { Saved } from "./types.js" */
const play = require("data/play");
const { isSingleFile, root } = require("../addresses.js");
const { parse } = require("./saved.js");

const PREFIX = "rulepress sheet ";
const SITE = isSingleFile ? location.pathname : root.pathname.replace(/lang\/[^/]+\/$/, "");

/**
 * Other games may share the storage, and may even have the same id. Some hosts give each upload a new path, and an
 * author may change the title or the folder's name. So a sheet is this game's if two of those three are the same.
 * @param {Saved} saved
 */
function isOurs({ game, site, audience }) {
  const alike = [game.id === play.game.id, game.title === play.game.title, site === SITE];
  return audience === play.audience && alike.filter(Boolean).length >= 2;
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Null if there is none, or the browser blocks storage. @param {string} id */
function storedText(id) {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/** @param {string} id */
function read(id) {
  const saved = parse(storedText(id) ?? "");
  return typeof saved === "object" && isOurs(saved) ? saved : undefined;
}

/** This game's sheets, the latest changed first. */
function all() {
  let keys;
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
  return keys
    .map((key) => key.slice(PREFIX.length))
    .flatMap((id) => [read(id)].flatMap((saved) => (saved ? [{ id, saved }] : [])))
    .sort((one, other) => other.saved.changed.localeCompare(one.saved.changed));
}

/** Gives why it could not be stored, or nothing. @param {string} id @param {Saved} saved */
function write(id, saved) {
  try {
    localStorage.setItem(
      PREFIX + id,
      JSON.stringify({ ...saved, game: play.game, site: SITE, audience: play.audience }),
    );
    return "";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} id */
function remove(id) {
  if (storedText(id) !== null) localStorage.removeItem(PREFIX + id);
}

/** One sheet that is open. What the device would not store is held here, and tried again at each change. */
class OpenSheet {
  /** @param {Saved} saved @param {string} id Empty for one that is not stored yet. */
  constructor(saved, id) {
    this.saved = saved;
    this.id = id;
    /** Why the last change is not stored, if it is not. */
    this.fault = "";
    this.lastSeen = storedText(id);
  }

  get isStored() {
    return !this.fault && this.lastSeen !== null;
  }

  /** Takes in what another tab has stored. Gives whether there was anything. */
  refresh() {
    const text = storedText(this.id);
    if (text === this.lastSeen) return false;
    const theirs = read(this.id);
    // Neither may overwrite the other if both have changes, or if a newer site stored it. This one becomes a copy.
    if (text !== null && (this.fault || !theirs)) this.id = "";
    else if (theirs) this.saved = theirs;
    this.lastSeen = storedText(this.id);
    return true;
  }

  /** @param {(saved: Saved) => Saved} change It is given the latest that any tab has stored. */
  edit(change) {
    this.refresh();
    this.saved = change(this.saved);
    const id = this.id || newId();
    this.fault = write(id, this.saved);
    if (!this.fault) this.id = id;
    this.lastSeen = storedText(this.id);
  }
}

/** Calls `listener` whenever another tab or page may have changed the storage. @param {() => void} listener */
function onChange(listener) {
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, listener);
}

module.exports = { OpenSheet, all, newId, onChange, read, remove, write };
