// Offers links, look-ups and icons while one is being typed.
/** @import { Offer, Opening } from "./writing.js" */
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { iconAddress } from "./parts.js";
import { useView } from "./server.js";

const MOST_OFFERS = 40;
// How each sort opens, what is written round its text, and what is left of one that the cursor is inside.
const SORTS = {
  links: { opens: /\[\[([^[\]|]{0,60})$/, around: ["[[", "]]"], rest: /^[\w.-]*\]\]/ },
  lookUps: { opens: /\{\{ *([^{}]{0,80})$/, around: ["{{ ", " }}"], rest: /^[\w.-]* *\}\}/ },
  icons: { opens: /(?<![^\s([*|]):([a-z][a-z-]{1,40}|)$/i, around: [":", ":"], rest: /^[a-z-]*:/ },
};

/**
 * A colon alone is punctuation, unless an icon was asked for.
 * @param {string} text
 * @param {number} cursor
 * @param {boolean} isAskedFor
 * @returns {Opening | undefined}
 */
export function openingAt(text, cursor, isAskedFor) {
  const line = text.slice(Math.max(0, cursor - 100), cursor).replace(/^.*\n/s, "");
  for (const sort of /** @type {const} */ (["links", "lookUps", "icons"])) {
    const found = SORTS[sort].opens.exec(line);
    if (found && (found[0] !== ":" || isAskedFor)) return { sort, start: cursor - found[0].length, typed: found[1] };
  }
}

/** What to write for an offer, and where the text that it replaces ends. @param {Opening} opening @param {Offer} offer @param {string} text @param {number} cursor */
export function completed({ sort }, offer, text, cursor) {
  const { around, rest } = SORTS[sort];
  return { written: around.join(offer.text), end: cursor + (rest.exec(text.slice(cursor))?.[0].length ?? 0) };
}

/** @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Those in which each typed word starts a word. Any whose name starts so come first. @param {Offer[]} offers @param {string} typed */
function matching(offers, typed) {
  const wanted = wordsOf(typed);
  const found = offers.filter(({ text, name }) => {
    const words = wordsOf(`${text} ${name}`);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  });
  /** @param {Offer} offer */
  const rank = ({ text, name }) =>
    text === typed.trim() ? 0 : wordsOf(name).join(" ").startsWith(wanted.join(" ")) ? 1 : 2;
  return found.sort((a, b) => rank(a) - rank(b));
}

/** @param {Opening} [opening] @returns {Offer[]} */
export function useOffers(opening) {
  const isIcon = opening?.sort === "icons";
  const known = useView("completions", opening && !isIcon ? {} : undefined).data;
  const icons = useView("icons", isIcon ? { words: opening.typed } : undefined);
  if (!opening) return [];
  if (opening.sort !== "icons") return matching(known?.[opening.sort] ?? [], opening.typed).slice(0, MOST_OFFERS);
  // Until the server answers, only what still fits of its last answer is offered.
  const isAnswer = icons.query?.words === opening.typed;
  const names = icons.data?.icons.filter((name) => isAnswer || name.includes(opening.typed)) ?? [];
  return names.slice(0, MOST_OFFERS).map((name) => ({ text: name, name, detail: "" }));
}

/**
 * The list, beside the rectangle that `anchor` gives. Focus stays in the text.
 * @param {{ offers: Offer[], chosen: number, opening: Opening, anchor: () => DOMRect, onPick: (offer: Offer) => void }} props
 */
export function Offers({ offers, chosen, opening, anchor, onPick }) {
  /** @type {{ current: HTMLElement }} */
  const list = useRef();
  useLayoutEffect(() => {
    const { left, top, bottom } = anchor();
    const { offsetWidth, offsetHeight, style } = list.current;
    style.left = `${Math.max(8, Math.min(left - 10, innerWidth - offsetWidth - 8))}px`;
    style.top = `${bottom + offsetHeight + 12 < innerHeight ? bottom + 6 : top - offsetHeight - 6}px`;
    list.current.children[chosen]?.scrollIntoView({ block: "nearest" });
  });
  return html`
    <ul class="suggestions" id="suggestions" role="listbox" aria-label="Suggestions" tabindex="0" ref=${list}
      onMouseDown=${(/** @type {MouseEvent} */ event) => event.preventDefault()}>
      ${offers.map(
        (offer, number) => html`
          <li id="offer-${number}" role="option" aria-selected=${String(number === chosen)} onClick=${() => onPick(offer)}>
            ${opening.sort === "icons" && html`<img src=${iconAddress(offer.text)} alt="" loading="lazy" />`}
            <span class="name">${offer.name}</span>
            <span class="detail">${offer.detail}</span>
          </li>
        `,
      )}
    </ul>
  `;
}
