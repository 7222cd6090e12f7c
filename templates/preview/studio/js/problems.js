// All that `build` would say, as it is found.
/** @import { Note as Problem, State } from "./types.js" */
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { here, toFile, toOwner } from "./address.js";
import { Glyph, Said, Tool } from "./parts.js";
import { gameState } from "./store.js";

/** @param {{ note: Problem, isBrief: boolean }} props */
function Note({ note, isBrief }) {
  const { at, owner } = note;
  const inFile = at && gameState().access !== "off" && toFile(at.file, at.line, at.column);
  const link = inFile || toOwner(owner);
  const isOwnPage = here().page === (owner?.kind ? "cards" : "layouts");
  const ownerLink = inFile && !(isBrief && isOwnPage) && toOwner(owner);
  return html`
    <li class="note ${note.severity}">
      <${Glyph} name=${note.severity} />
      <div>
        <p><span class="unseen">${note.severity}: </span><strong><${Said} text=${note.message} isSentence /></strong></p>
        ${note.hint && html`<p><${Said} text=${note.hint} /></p>`}
        ${
          note.place &&
          html`
            <p class="place">
              ${link ? html`<a href=${link}>${note.place}</a>` : note.place}
              ${ownerLink && html`<a href=${ownerLink}>Open the ${owner.kind ? "card" : "layout"}</a>`}
              ${!isBrief && note.source && html`<code>${note.source.trim().slice(0, 140)}</code>`}
            </p>
          `
        }
      </div>
    </li>
  `;
}

/** @param {{ notes: Problem[], isBrief?: boolean }} props */
export const NoteList = ({ notes, isBrief = false }) =>
  notes.length > 0 &&
  html`<ul class="notes">${notes.map((note) => html`<${Note} note=${note} isBrief=${isBrief} />`)}</ul>`;

/** Whether a problem is shown beside what is being edited. @param {Problem} note */
function isInView({ at, owner }) {
  const { page, name, query } = here();
  if (page === "write") return Boolean(at) && at?.file === query.file;
  if (!document.activeElement?.closest(".field")) return false;
  return page === "cards" ? owner.kind === name && owner.entry === query.entry : Boolean(owner.layout);
}

/**
 * Whether the list is open. An error that is not in view opens it, until the game loads again.
 * @param {State | null} state
 * @returns {[boolean, (isOpen: boolean) => void]}
 */
export function useProblemsList(state) {
  const [openedBy, setOpenedBy] = useState("");
  const errors = state?.failed ? state.notes.filter((note) => note.severity === "error") : [];
  useEffect(() => {
    if (!errors.length && openedBy === "error") setOpenedBy("");
    else if (!openedBy && !errors.every(isInView)) setOpenedBy("error");
  }, [errors.map((note) => `${note.place} ${note.message}`).join()]);
  return [Boolean(openedBy), (isOpen) => setOpenedBy(isOpen ? "user" : "")];
}

/** @param {{ onClose: () => void }} props */
export function Problems({ onClose }) {
  const { notes, errors, warnings, checking, failed, papers } = gameState();
  const status = failed
    ? "Whatever depends on an error shows its last version that worked."
    : checking
      ? `Checking: ${checking}…`
      : `Every print was tried on ${papers.map((paper) => paper.name).join(" and ")}.`;
  const more = errors + warnings - notes.length;
  return html`
    <aside class="problems" aria-label="Problems">
      <div class="problems-head">
        <h2>Problems</h2>
        <p>${status}</p>
        <${Tool} glyph="close" label="Hide problems" onClick=${onClose} />
      </div>
      <div class="problems-list" tabindex="0">
        <${NoteList} notes=${notes} />
        ${more > 0 && html`<p>… and ${more} more.</p>`}
        ${!notes.length && !checking && html`<p>There are none. The game is ready to build.</p>`}
      </div>
    </aside>
  `;
}
