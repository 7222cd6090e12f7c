// What the whole page shares. The root is drawn again whenever any of it changes.
/** @import { Edit, Refusal, State, Toast } from "./types.js" */
import { useEffect, useReducer } from "../vendor/htm-preact.js";

export const store = {
  /** The game's parts and problems, from the server. @type {State | null} */
  state: null,
  reading: "", // The id of the server's last reading of the folder.
  writes: 0, // Goes up as each change starts, and again as it ends.
  saving: 0,
  step: "", // The step of the history that the last change made.
  /** What has been typed and is not yet saved. See unsaved.js. @type {Edit[]} */
  edits: [],
  isLost: false,
  /** @type {Toast | null} */
  toast: null,
};
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Partial<typeof store>} changes */
export function update(changes = {}) {
  Object.assign(store, changes);
  for (const listener of listeners) listener();
}

export function useStore() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    redraw();
    return () => listeners.delete(redraw);
  }, []);
  return store;
}

// For everything below the root, which draws nothing else until the server has answered.
export function gameState() {
  if (!store.state) throw new Error("The game has not been read yet");
  return store.state;
}

export const canEdit = () => gameState().access === "on";
/** A notice that `canUndo` is about the change that has just been made. @param {Toast | null} toast */
export const tell = (toast) => update({ toast: toast && { step: store.step, ...toast } });
/** @param {Refusal} refusal */
export const tellRefusal = ({ message, hint }) => tell({ message, hint, isError: true });
