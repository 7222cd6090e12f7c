// Offers a layout to a kind that has none, with a sketch of each.
/** @import { Refusal as Refused, Start } from "./types.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { go, toCard, toLayout } from "./address.js";
import { Dialog, Refusal, titled } from "./parts.js";
import { change, useView } from "./server.js";

/** @param {{ layout: Start }} props */
function Sketch({ layout }) {
  const shapes = layout.boxes.map(({ at, holds, shape }) => {
    if (!at) return null;
    const [x, y, width, height] = at;
    if (x < 0 || width >= layout.width) return null;
    return html`<rect class=${holds} x=${x} y=${y} width=${width} height=${height} rx=${shape === "rectangle" ? 1 : width} />`;
  });
  return html`
    <svg class="sketch" viewBox="-1 -1 ${layout.width + 2} ${layout.height + 2}" aria-hidden="true">
      <polygon points=${layout.trim.join(" ")} />${shapes}
    </svg>
  `;
}

/** @param {{ kind: string, plural: string, card?: string, current?: string, onClose: () => void }} props `current` is the layout that it has. */
export function LayoutOffer({ kind, plural, card, current, onClose }) {
  const { data } = useView("starts", {});
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  /** @param {string} start */
  const give = (start) =>
    change("give-layout", () => ({ kind, start })).then((answer) => {
      onClose();
      go(answer.layout ? toLayout(answer.layout, { card }) : toCard(kind));
    }, setRefused);
  return html`
    <${Dialog} title="Choose a layout for ${plural}" wide onClose=${onClose}>
      <p>
        ${current ? `These cards have the layout “${titled(current)}”, which is kept if you choose another.` : "These cards have the built-in look."}
        ${" "}Start from a layout, and you can move, add and remove its boxes. Undo takes it back.
      </p>
      ${refused && html`<p class="refused" role="alert"><${Refusal} refused=${refused} /></p>`}
      <div class="starts">
        ${data?.starts
          .filter((start) => start.name !== current)
          .map(
            (start) => html`
            <button type="button" onClick=${() => give(start.name)}>
              <${Sketch} layout=${start} /><b>${titled(start.name)}</b><span>${start.about}</span>
            </button>
          `,
          )}
        ${current && html`<button type="button" onClick=${() => give("")}><b>The built-in look</b><span>Drawn by the game's theme, with no boxes to move.</span></button>`}
      </div>
    <//>
  `;
}
