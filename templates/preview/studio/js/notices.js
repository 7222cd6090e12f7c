// Says why nothing can be changed, if so, and what has just happened.
/** @import { Refusal as Refused, Toast as Told } from "./types.js" */
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { Dialog, onValue, Refusal, Said, Tool } from "./parts.js";
import { change } from "./server.js";
import { gameState, store, tell, tellRefusal } from "./store.js";

/** @type {Record<string, string>} */
const REASONS = {
  lost: "The studio has stopped. Start it again in the terminal to carry on.",
  off: "This is a read-only view. To change the game here, start it with `rulepress serve --edit`.",
  locked: "This page cannot save. Open the studio's address from the terminal, which has this run's key in it.",
};
const TOAST_TIME = 6000;

/** @param {{ edits?: boolean }} props */
export function Notice({ edits }) {
  const reason = store.isLost ? "lost" : gameState().access;
  if (reason === "shipped") return html`<${CopyOffer} />`;
  const isNeeded = REASONS[reason] && (reason !== "off" || edits);
  return isNeeded && html`<p class="notice" role="status"><span><${Said} text=${REASONS[reason]} /></span></p>`;
}

function CopyOffer() {
  const [isOpen, setOpen] = useState(true);
  const [name, setName] = useState(`my-${gameState().folder}`);
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    change("copy-game", () => ({ name })).then(() => tell({ message: `You are now editing \`${name}\`` }), setRefused);
  };
  return html`
    <p class="notice">
      This game comes with rulepress, so it is read-only.
      <button type="button" onClick=${() => setOpen(true)}>Make my own copy…</button>
    </p>
    ${
      isOpen &&
      html`
        <${Dialog} title="Make your own copy?" onClose=${() => setOpen(false)}>
          <form class="copy-form" onSubmit=${onSubmit}>
            <p>
              ${gameState().title} comes with rulepress, and an upgrade would undo your changes. A copy is yours to
              edit. It goes in the folder where you started the studio, with the game's credits and terms.
            </p>
            <label for="copy-name">Name of the new folder</label>
            <input id="copy-name" type="text" data-first value=${name} onInput=${onValue(setName)} />
            ${refused && html`<p class="refused" role="alert"><${Refusal} refused=${refused} /></p>`}
            <div class="buttons">
              <button type="button" onClick=${() => setOpen(false)}>Just look</button>
              <button class="main">Copy and edit</button>
            </div>
          </form>
        <//>
      `
    }
  `;
}

/** Undoes the change that a notice is about, and keeps any that were made after it. @param {Told} toast */
function undoStep({ step }) {
  tell(null);
  change("undo-step", () => ({ step })).then(() => tell({ message: "Undone" }), tellRefusal);
}

export function Toast() {
  const { toast } = store;
  useEffect(() => {
    // One with Undo stays until it is dismissed or replaced, since a keyboard takes a while to get there.
    if (!toast || toast.isError || toast.canUndo) return;
    const timer = setTimeout(() => tell(null), TOAST_TIME);
    return () => clearTimeout(timer);
  }, [toast]);
  return html`
    <div class="toasts" role="status">
      ${
        toast &&
        html`
          <div class="toast ${toast.isError ? "error" : ""}">
            <span><${Refusal} refused=${{ hint: "", ...toast }} /></span>
            ${toast.canUndo && html`<button type="button" onClick=${() => undoStep(toast)}>Undo</button>`}
            <${Tool} glyph="close" label="Dismiss" onClick=${() => tell(null)} />
          </div>
        `
      }
    </div>
  `;
}
