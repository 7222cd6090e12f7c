// Small pieces that every page uses.
/** @import { On, Refusal as Refused } from "./types.js" */
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { OWN, targetOf } from "./address.js";

/** @type {Record<string, string>} */
const GLYPHS = {
  add: "M12 5v14M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 000 11h3",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5v5.5M12 16.3v.1",
  out: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  cards: "M9 3h11v15H9zM5 7H4v14h11",
  layouts: "M5 3h14v18H5zM8 6h8v6H8zM8 15h8M8 18h5",
  proofs: "M4 4h6.5v7H4zM13.5 4H20v7h-6.5zM4 14h6.5v7H4zM13.5 14H20v7h-6.5z",
  balance: "M4 20h16M7 16v-5M12 16V4M17 16V8",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  icon: "M12 3.5l2.6 5.7 6.1.7-4.5 4.2 1.2 6.1-5.4-3.1-5.4 3.1 1.2-6.1-4.5-4.2 6.1-.7z",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
  fill: "M5 5h14v14H5z",
  facts: "M4 5h16v14H4zM4 12h16M12 5v14",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  stack: "M5 6h14M5 12h14M5 18h9",
  worst: "M4 18a8.5 8.5 0 1116 0M12 15l5-5",
};

/** @param {{ name: string, path?: string }} props `path` draws one that is not in `GLYPHS`. */
export const Glyph = ({ name, path = GLYPHS[name] }) =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** Marks a row that has an error or a warning. @param {{ severity?: string }} props */
export const Trouble = ({ severity }) =>
  severity && html`<span class=${severity} role="img" aria-label=${severity}><${Glyph} name=${severity} /></span>`;

/** @param {Element | null | undefined} element */
export const focusOn = (element) => element instanceof HTMLElement && element.focus();

/**
 * A button that shows only a glyph.
 * @param {{ glyph: string, label: string, onClick: () => void }} props Any others go to the button.
 */
export function Tool({ glyph, label, onClick, ...rest }) {
  // A double click must not remove the next thing too.
  const onPress = (/** @type {MouseEvent} */ event) => !(glyph === "remove" && event.detail > 1) && onClick();
  return html`<button type="button" class="tool" aria-label=${label} title=${label} onClick=${onPress} ...${rest}><${Glyph} name=${glyph} /></button>`;
}

/** @param {string} name */
export const iconAddress = (name) => `${OWN}icons/${encodeURIComponent(name)}`;
/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** @param {string} name */
export const titled = (name) => name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");

/**
 * A handler for `onInput` or `onChange`, which passes on the control's value.
 * @param {(value: string) => unknown} use
 */
export const onValue = (use) => (/** @type {On<HTMLInputElement>} */ event) => use(event.target.value);

/**
 * A message, in which backticks mark what is typed.
 * @param {{ text: string, isSentence?: boolean }} props
 */
export function Said({ text, isSentence = false }) {
  const whole = isSentence ? text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".") : text;
  return whole.split("`").map((part, number) => (number % 2 ? html`<code>${part}</code>` : part));
}

/** @param {{ refused: Refused }} props */
export const Refusal = ({ refused }) =>
  html`<${Said} text=${refused.message} isSentence /> <${Said} text=${refused.hint} />`;

/** @param {{ title: string, onClose: () => void, children: unknown, wide?: boolean }} props */
export function Dialog({ title, onClose, children, wide = false }) {
  /** @type {{ current: HTMLDialogElement }} */
  const dialog = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current.showModal();
    focusOn(dialog.current.querySelector("[data-first]"));
    return () => setTimeout(() => document.activeElement === document.body && focusOn(opener));
  }, []);
  /** @param {MouseEvent} event */
  const onClick = (event) => event.target === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} class=${wide ? "wide" : ""} aria-label=${title} onclose=${onClose} onClick=${onClick}>
      <div class="dialog-head"><h2>${title}</h2><${Tool} glyph="close" label="Close" onClick=${onClose} /></div>
      <div class="dialog-body">${children}</div>
    </dialog>
  `;
}

/**
 * Steps through cards.
 * @param {{ items: { key: string, name: string }[], current?: string, onPick: (key: string) => void }} props
 */
export function Stepper({ items, current, onPick }) {
  const number = Math.max(
    0,
    items.findIndex((item) => item.key === current),
  );
  /** @param {number} by */
  const step = (by) => items.length > 1 && onPick(items[(number + by + items.length) % items.length].key);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const by = { PageDown: 1, PageUp: -1 }[event.key];
      if (!by || event.ctrlKey || targetOf(event)?.closest("dialog, textarea, select")) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return html`
    <div class="stepper">
      <${Tool} glyph="previous" label="Previous card" onClick=${() => step(-1)} />
      <select aria-label="Card" value=${items[number]?.key} onChange=${onValue(onPick)}>
        ${items.map((item) => html`<option value=${item.key}>${item.name}</option>`)}
      </select>
      <span class="count">${number + 1} of ${items.length}</span>
      <${Tool} glyph="next" label="Next card" onClick=${() => step(1)} />
    </div>
  `;
}

/**
 * Whether a file is being held over an element, and the handlers that the element needs.
 * @param {false | ((file: File) => unknown)} onFile
 */
export function useDrop(onFile) {
  const [isOver, setOver] = useState(false);
  const handlers = onFile && {
    /** @param {DragEvent} event */
    onDragOver: (event) => setOver(Boolean(event.dataTransfer?.types.includes("Files"))),
    onDragLeave: () => setOver(false),
    /** @param {DragEvent} event */
    onDrop: (event) => {
      setOver(false);
      if (event.dataTransfer?.files.length) onFile(event.dataTransfer.files[0]);
    },
  };
  return { isOver, handlers: handlers || {} };
}

/** @param {{ title: string, children: unknown }} props */
export const Empty = ({ title, children }) => html`<div class="empty"><h2>${title}</h2>${children}</div>`;
