// A handle names a card only while one run of the server lasts. After a restart, each is changed to its card's id.
/** @import { Edit, Handles, State } from "./types.js" */
import { keep, unsavedEdits } from "./unsaved.js";

/** @param {Handles} handles @param {string} kind @param {string} handle */
const idOf = ({ ids }, kind, handle) => ids[kind]?.[handle] ?? handle;

/** @param {string} address @param {Handles} handles */
function addressWithId(address, handles) {
  const { pathname, search, searchParams } = new URL(address, location.href);
  const handle = searchParams.get("entry");
  if (!handle) return pathname + search;
  searchParams.set("entry", idOf(handles, decodeURIComponent(pathname.split("/").at(-1) ?? ""), handle));
  return `${pathname}?${searchParams}`;
}

/** @param {Edit} edit */
function giveIds(edit) {
  const { action, sentAs } = edit.saving;
  const old = /** @type {{ kind: string }} */ (edit.saving.body());
  const body = JSON.parse(JSON.stringify(old), (key, value) =>
    key === "entry" ? idOf(edit.handles, old.kind, value) : value,
  );
  edit.saving = { action, sentAs, body: () => body };
  edit.address = addressWithId(edit.address, edit.handles);
}

/** @type {Handles | undefined} */
let known;

/** Call this with each new state, before anything is drawn from it. @param {State} state */
export function followHandles({ handles }) {
  if (known && known.run !== handles.run) history.replaceState(null, "", addressWithId(location.href, known));
  known = handles;
  for (const edit of unsavedEdits().filter((one) => JSON.stringify(one.handles) !== JSON.stringify(handles))) {
    if (edit.handles.run !== handles.run) giveIds(edit);
    keep(Object.assign(edit, { handles }));
  }
}
