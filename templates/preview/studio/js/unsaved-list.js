// Says in the bar whether everything is saved, and lists whatever is not.
/** @import { Edit, Value } from "./types.js" */
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { Dialog, Glyph, Refusal } from "./parts.js";
import { canEdit, gameState, store } from "./store.js";
import { discard, refusedEdits, send, unsavedEdits } from "./unsaved.js";

/** @param {Value} value @returns {string} */
function asText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(asText).join("\n");
  return Object.entries(value)
    .map(([key, part]) => `${key}: ${asText(part)}`)
    .join(", ");
}

/** @param {{ edit: Edit, onOpen: () => void }} props */
const Kept = ({ edit, onOpen }) => html`
  <li>
    <a href=${edit.address} onClick=${onOpen}>${edit.label}</a>
    <textarea readonly rows="3" aria-label=${`What you typed in ${edit.label}`} value=${asText(edit.value)} />
    <p class="refused"><${Refusal} refused=${edit.refused} /></p>
    <div class="buttons">
      <button type="button" onClick=${() => discard(edit)}>Discard</button>
      <button type="button" class="main" onClick=${() => send(edit)}>Try again</button>
    </div>
  </li>
`;

export function SavedOrNot() {
  const [isOpen, setOpen] = useState(false);
  const refused = refusedEdits();
  const close = () => setOpen(false);
  useEffect(close, [refused.length > 0]);
  if (!refused.length) {
    const { undo, redo } = gameState().history;
    const words = store.saving || unsavedEdits().length ? "Saving…" : undo || redo ? "Saved" : "";
    return canEdit() && html`<span class="saved">${words}</span>`;
  }
  return html`
    <button type="button" class="saved error" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      <${Glyph} name="warning" />Not saved
    </button>
    ${
      isOpen &&
      html`
        <${Dialog} title="Not saved" onClose=${close}>
          <p class="help">This browser keeps what you typed until it is saved, or you discard it.</p>
          <ul class="unsaved">${refused.map((edit) => html`<${Kept} key=${edit.id} edit=${edit} onOpen=${close} />`)}</ul>
        <//>
      `
    }
  `;
}
