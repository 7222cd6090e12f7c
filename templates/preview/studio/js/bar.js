// The bar along the top: the pages, undo, and how the game stands.
/** @import { Screen } from "./types.js" */
import { html, useEffect } from "../vendor/htm-preact.js";
import { OWN, targetOf } from "./address.js";
import { counted, Glyph, Tool } from "./parts.js";
import { change } from "./server.js";
import { canEdit, gameState, tell, tellRefusal } from "./store.js";
import { SavedOrNot } from "./unsaved-list.js";

/** @param {"undo" | "redo"} action */
function takeBack(action) {
  change(action).then(
    ({ label }) => tell({ message: `${action === "undo" ? "Undid" : "Redid"} ${label}` }),
    tellRefusal,
  );
}

/**
 * In a text box, these keys undo its typing, as they always do.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const letter = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter) || !canEdit()) return;
  if (targetOf(event)?.matches("textarea, input:is([type=text], [type=number], [type=search])")) return;
  event.preventDefault();
  takeBack(letter === "y" || event.shiftKey ? "redo" : "undo");
}

function History() {
  const { undo, redo } = gameState().history;
  return html`
    <${Tool} glyph="undo" label=${`Undo ${undo}`.trim()} disabled=${!undo} onClick=${() => takeBack("undo")} />
    <${Tool} glyph="redo" label=${`Redo ${redo}`.trim()} disabled=${!redo} onClick=${() => takeBack("redo")} />
  `;
}

/** @param {{ screens: Screen[], current: string, isOpen: boolean, onToggle: () => void }} props */
export function Bar({ screens, current, isOpen, onToggle }) {
  const { title, errors, warnings, checking } = gameState();
  const severity = errors ? "error" : warnings ? "warning" : "";
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return html`
    <div class="bar">
      <a class="game" href="/" title="Open the rules site"><span>${title}</span><${Glyph} name="out" /></a>
      <nav class="tabs" aria-label="Studio">
        ${screens.map(
          ({ page, tab, glyph }) =>
            tab &&
            html`
              <a href="${OWN}${page}/" aria-current=${page === current ? "page" : null} onClick=${() => tell(null)}>
                <${Glyph} name=${page} path=${glyph} />${tab}
              </a>
            `,
        )}
      </nav>
      <div class="standing">
        <${SavedOrNot} />
        ${canEdit() && html`<${History} />`}
        <button type="button" class="problems-button ${severity}" aria-expanded=${String(isOpen)} onClick=${onToggle}>
          ${checking ? html`<span class="spinner" />` : html`<${Glyph} name=${severity || "check"} />`}
          <span role="status">${found.join(", ") || (checking ? "Checking…" : "No problems")}</span>
        </button>
      </div>
    </div>
  `;
}
