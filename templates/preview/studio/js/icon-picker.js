// Chooses an icon by searching pictures of them.
/** @import { On, Refusal as Refused } from "./types.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { counted, Dialog, focusOn, Glyph, iconAddress, onValue, Refusal } from "./parts.js";
import { upload, useView } from "./server.js";

/**
 * The grid is one stop for the Tab key, and the arrow keys move within it.
 * @param {On<HTMLButtonElement, KeyboardEvent>} event
 */
function onGridKey(event) {
  const cells = [...event.currentTarget.querySelectorAll("button")];
  const across = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!by) return;
  event.preventDefault();
  cells[cells.indexOf(event.target) + by]?.focus();
}

/** @param {{ current: string, onPick: (name: string) => void, onClose: () => void }} props */
export function IconPicker({ current, onPick, onClose }) {
  const [search, setSearch] = useState({ words: "", pages: 1 });
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const { data, isBehind } = useView("icons", search);
  const icons = data?.icons ?? [];
  /** @param {On<HTMLInputElement, KeyboardEvent>} event */
  const onKeyDown = (event) => {
    if (!["Enter", "ArrowDown"].includes(event.key) || isBehind || !icons.length) return;
    event.preventDefault();
    if (event.key === "Enter") onPick(icons[0]);
    else focusOn(event.target.closest("dialog")?.querySelector(".icons button"));
  };
  /** @param {On<HTMLInputElement>} event */
  const onFile = ({ target }) =>
    target.files?.length && upload(target.files[0], { isIcon: true }).then(onPick, setRefused);
  return html`
    <${Dialog} title="Choose an icon" wide onClose=${onClose}>
      <div class="icon-search">
        <input type="search" data-first aria-label="Search icons" placeholder="Search: sword, wolf, fire…" value=${search.words}
          onInput=${onValue((value) => setSearch({ words: value, pages: 1 }))} onKeyDown=${onKeyDown} />
        <label class="button"><${Glyph} name="image" />My own<input type="file" class="unseen" accept=".svg,.png" onChange=${onFile} /></label>
      </div>
      ${refused && html`<p class="refused" role="alert"><${Refusal} refused=${refused} /></p>`}
      <p class="help" role="status">
        ${data && (data.count ? `${counted(data.count, "icon")}. Those from game-icons.net are credited for you.` : "No icon has that name. Try another word.")}
      </p>
      <div class="icons" onKeyDown=${onGridKey}>
        ${icons.map(
          (name, number) => html`
            <button type="button" key=${name} tabindex=${number ? -1 : 0} aria-pressed=${String(name === current)} onClick=${() => onPick(name)}>
              <img src=${iconAddress(name)} alt="" loading="lazy" />${name.replaceAll("-", " ")}
            </button>
          `,
        )}
      </div>
      ${data && data.count > icons.length && html`<button type="button" onClick=${() => setSearch({ ...search, pages: search.pages + 1 })}>Show more</button>`}
    <//>
  `;
}
