// All that `build` would say, as it is found.
/** @import { Note as Problem } from "./types.js" */
import { html } from "../vendor/htm-preact.js";
import { toOwner } from "./address.js";
import { Glyph, Said, Tool } from "./parts.js";
import { gameState } from "./store.js";

/** @param {{ note: Problem, isBrief: boolean }} props */
function Note({ note, isBrief }) {
  const link = toOwner(note.owner);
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

/** @param {{ onClose: () => void }} props */
export function Problems({ onClose }) {
  const { notes, errors, warnings, checking, failed, papers } = gameState();
  const status = failed
    ? "The pictures show the last version that worked."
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
