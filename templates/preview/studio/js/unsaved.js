// What has been typed and is not yet in the game's files. It outlasts its field, the page and the server.
/** @import { Edit, Saving, Value } from "./types.js" */
import { change } from "./server.js";
import { gameState, store, update } from "./store.js";

const PREFIX = "rulepress-typed:";
const LEFT = { message: "the page was closed before this could be saved", hint: "" };

/** Says which value a field saves to. @param {Saving} saving */
const targetOf = ({ action, body }) => JSON.stringify([action, body()]);

/** Another game may be served at this address, before or after this one. */
export const unsavedEdits = () => store.edits.filter((edit) => edit.gameId === store.state?.gameId);
export const refusedEdits = () => unsavedEdits().filter((edit) => edit.refused);

/** @param {Saving} saving */
export const editOf = (saving) => unsavedEdits().find((edit) => targetOf(edit.saving) === targetOf(saving));

/** Keeps a copy in the browser, for after a reload. @param {Edit} edit */
export function keep({ id, gameId, handles, label, address, was, value, saving }) {
  const kept = { id, gameId, handles, label, address, was, value, saving: { ...saving, body: saving.body() } };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(kept));
  } catch {
    // There is no room. The edit is still on the page, and the browser asks before that is closed.
  }
}

/** @param {Edit} edit */
export function discard(edit) {
  clearTimeout(edit.timer);
  localStorage.removeItem(PREFIX + edit.id);
  update({ edits: store.edits.filter((other) => other !== edit) });
}

/**
 * @param {Pick<Edit, "saving" | "label" | "was">} about
 * @returns {Edit}
 */
export function newEdit(about) {
  const address = location.pathname + location.search;
  const label = `${document.title.split(" · ")[0]}: ${about.label}`;
  const { gameId, handles } = gameState();
  const edit = { ...about, label, id: crypto.randomUUID(), gameId, handles, address, value: about.was };
  store.edits.push(edit);
  return edit;
}

/** Saves a value once `pause` milliseconds pass with no other. @param {Edit} edit @param {Value} value @param {number} pause */
export function sendSoon(edit, value, pause) {
  clearTimeout(edit.timer);
  Object.assign(edit, { value, timer: setTimeout(() => send(edit), pause) });
  keep(edit);
  update();
}

/** @param {Edit} edit */
export function send(edit) {
  clearTimeout(edit.timer);
  edit.timer = undefined;
  if (edit.isQueued) return;
  edit.isQueued = true;
  /** @type {Value} */
  let sent;
  const body = () => {
    edit.isQueued = false;
    sent = edit.value;
    return { ...edit.saving.body(), was: edit.was, [edit.saving.sentAs ?? "value"]: sent };
  };
  /** @param {{ value?: Value }} answer */
  const saved = (answer) => {
    Object.assign(edit, { was: answer.value ?? sent, refused: undefined });
    edit.saving.done?.({ ...answer, value: edit.was });
    if (edit.value === sent && !edit.isQueued) discard(edit);
    edit.onSaved?.(edit.was);
    // A save can rename the card that the others belong to.
    unsavedEdits().forEach(keep);
  };
  change(edit.saving.action, body, saved).catch((refused) => {
    edit.refused = refused;
    update();
  });
}

/** Takes up what earlier pages left unsaved. */
export function restoreEdits() {
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const { saving, ...kept } = JSON.parse(localStorage[name]);
    store.edits.push({ ...kept, saving: { ...saving, body: () => saving.body }, refused: LEFT });
  }
  // When another tab saves or discards an edit, the same one goes from here.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const edit = store.edits.find(({ id }) => key === PREFIX + id);
    if (!edit || !oldValue || newValue) return;
    const isSame = JSON.stringify(JSON.parse(oldValue).value) === JSON.stringify(edit.value);
    if (isSame || edit.refused === LEFT) discard(edit);
    else keep(edit);
  });
  addEventListener("beforeunload", (event) => (store.saving || unsavedEdits().length) && event.preventDefault());
}
