// A card's printed faces, with what is wrong with it.
/** @import { CardView } from "./types.js" */
import { html, useRef, useState } from "../vendor/htm-preact.js";
import { toLayout, toProof } from "./address.js";
import { LayoutOffer } from "./layout-offer.js";
import { Glyph, useDrop } from "./parts.js";
import { NoteList } from "./problems.js";
import { Face } from "./proofs.js";
import { useView } from "./server.js";
import { canEdit, gameState } from "./store.js";

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {string} props.plural
 * @param {string} [props.entry]
 * @param {false | ((file: File) => void)} props.onPicture
 * @param {boolean} props.hasIcon The card has an icon of its own.
 * @param {false | (() => void)} props.onNoPicture
 * @param {unknown} props.children
 */
export function CardStage({ kind, plural, entry, onPicture, hasIcon, onNoPicture, children }) {
  const view = useView("card", entry ? { kind, entry } : undefined, { also: !gameState().checking });
  const [isOffering, setOffering] = useState(false);
  const [chosen, setChosen] = useState(/** @type {{ entry?: string, number: number }} */ ({ number: 0 }));
  const { isOver, handlers } = useDrop(onPicture);
  // While an entry is being renamed, its old id has no card. The last one stays in view.
  const last = useRef(/** @type {CardView | null} */ (null));
  if (view.data?.exists) last.current = view.data;
  const { figures = [], notes = [], layouts = [], deck, stale, hidesIcon } = last.current ?? {};
  const shown = (chosen.entry === entry && figures[chosen.number]) || figures[0];
  const card = `${kind}/${entry}`;
  return html`
    <div class="work-head">
      ${children} ${view.isBehind && html`<span class="spinner late" role="img" aria-label="Drawing" />`}
      <div class="actions">
        ${layouts[0] && html`<a class="button" href=${toLayout(layouts[0], { card })}><${Glyph} name="layouts" />Edit layout</a>`}
        ${
          layouts[0] === "" &&
          canEdit() &&
          html`<button type="button" onClick=${() => setOffering(true)}><${Glyph} name="layouts" />Choose a layout…</button>`
        }
        ${layouts[1] && html`<a class="button" href=${toLayout(layouts[1], { card })}>Edit back</a>`}
        ${deck && html`<a class="button" href=${toProof(deck.stem)}><${Glyph} name="proofs" />Whole deck</a>`}
      </div>
    </div>
    <div class="stage ${isOver ? "is-over" : ""} ${stale ? "is-stale" : ""}" ...${handlers}>
      <div class="room">
        ${shown && html`<div class="fitted" style="--shape:${shown.width / shown.height}"><${Face} figure=${shown} /></div>`}
      </div>
      ${
        figures.length > 1 &&
        html`
          <div class="other-faces">
            ${figures.map(
              (figure, number) => html`
                <button type="button" title=${figure.caption} aria-label="Show ${figure.caption}" aria-pressed=${String(figure === shown)}
                  onClick=${() => setChosen({ entry, number })}>
                  <${Face} figure=${{ ...figure, caption: "" }} />
                </button>
              `,
            )}
          </div>
        `
      }
    </div>
    <div class="under" aria-live="polite" tabindex=${notes.length ? 0 : null}>
      <${NoteList} notes=${view.refused ? [{ severity: "error", ...view.refused }] : notes} isBrief />
      ${
        hasIcon &&
        hidesIcon &&
        html`<p class="aside">The picture takes the place of this card's icon.
          ${onNoPicture && html` <button type="button" class="link" onClick=${onNoPicture}>Remove the picture</button>`}</p>`
      }
      ${stale && html`<p class="tip">The game has an error, so this is the last version that worked.</p>`}
      ${last.current && !stale && !shown && !notes.length && html`<p class="tip">This card is only for the GM. Start the studio with <code>--audience gm</code> to see it.</p>`}
      ${shown && !stale && !notes.length && html`<p class="tip">${deck ? "This is the face that prints." : "No deck in prints.yaml holds this card, so it is not printed."}${onPicture && " Drop a picture on it to use that."}</p>`}
    </div>
    ${isOffering && html`<${LayoutOffer} kind=${kind} plural=${plural} card=${card} onClose=${() => setOffering(false)} />`}
  `;
}
