// Buttons that write Markdown, for those who do not know it.
import { html, useEffect } from "../vendor/htm-preact.js";
import { Glyph } from "./parts.js";
import { write } from "./text-editor.js";

/** Puts marks round the selection, or takes them off. @param {HTMLTextAreaElement} box @param {string} marks */
function surround(box, marks) {
  const { value, selectionStart, selectionEnd } = box;
  // Markdown ignores marks that have a space inside them, and a double click may select one.
  const selected = value.slice(selectionStart, selectionEnd);
  const words = selected.trim();
  const start = words ? selectionStart + selected.indexOf(words) : selectionEnd;
  const end = start + words.length;
  const stars = value.slice(Math.max(0, start - 3), start).match(/\**$/)?.[0].length ?? 0;
  const isOn = (stars === marks.length || stars === 3) && value.startsWith(marks, end);
  if (isOn) write(box, words, start - marks.length, end + marks.length);
  else write(box, marks + words + marks, start, end);
  const shift = isOn ? -marks.length : marks.length;
  box.setSelectionRange(start + shift, end + shift);
}

/** Starts each selected line with marks, or takes them off. @param {HTMLTextAreaElement} box @param {string} marks */
function startLines(box, marks) {
  const { value, selectionStart, selectionEnd } = box;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", selectionEnd);
  const lines = value.slice(start, end).split("\n");
  const isOn = lines.every((line) => line.startsWith(marks));
  const changed = lines.map((line) => (isOn ? line.slice(marks.length) : marks + line.replace(/^(#+|-) /, "")));
  write(box, changed.join("\n"), start, end);
}

/** Makes a GM block of the selected lines. @param {HTMLTextAreaElement} box */
function keepForGm(box) {
  const { value, selectionStart, selectionEnd } = box;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", selectionEnd);
  const block = `[!GM]\n${value.slice(start, end)}`.replace(/^/gm, "> ");
  // Without an empty line on each side, it would join its neighbours.
  const [above, below] = [/.\n$/.test(value.slice(0, start)), /^\n./.test(value.slice(end))];
  write(box, (above ? "\n" : "") + block + (below ? "\n" : ""), start, end);
  if (below) box.setSelectionRange(box.selectionEnd - 1, box.selectionEnd - 1);
}

/** Writes an opening, and asks for what can follow. Selected words stay, to search with. @param {HTMLTextAreaElement} box @param {string} marks */
function open(box, marks) {
  const { value, selectionStart, selectionEnd } = box;
  const needsSpace = marks === ":" && /\S/.test(value[selectionStart - 1] ?? "");
  write(box, (needsSpace ? " " : "") + marks + value.slice(selectionStart, selectionEnd));
  box.dispatchEvent(new Event("offer"));
}

const STYLES = [
  { name: "Heading", use: startLines, marks: "## ", path: "M6 5v14M18 5v14M6 12h12" },
  { name: "Bold", use: surround, marks: "**", key: "b", path: "M7 12h6a3.5 3.5 0 000-7H7v14h7a3.5 3.5 0 000-7" },
  { name: "Italic", use: surround, marks: "*", key: "i", path: "M10 5h8M6 19h8M14 5l-4 14" },
  { name: "List", use: startLines, marks: "- ", path: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1" },
];
const INSERTS = [
  { name: "Link", marks: "[[", about: "Link to a card, a roll or a heading" },
  { name: "Look-up", marks: "{{ ", about: "Print a number, a chance or a card's field, so that it stays right" },
  { name: "Icon", marks: ":", about: "Put an icon in the line" },
];

/** @param {{ box: { current: HTMLTextAreaElement } }} props */
export function TextTools({ box }) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
      const style = isShortcut && event.target === box.current && STYLES.find(({ key }) => key === event.key);
      if (!style) return;
      event.preventDefault();
      style.use(box.current, style.marks);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return html`
    <div class="text-tools" role="group" aria-label="Formatting">
      ${STYLES.map(
        ({ name, use, marks, path }) => html`
          <button type="button" class="tool" aria-label=${name} title=${name} onClick=${() => use(box.current, marks)}>
            <${Glyph} path=${path} />
          </button>
        `,
      )}
      <span class="divider" />
      ${INSERTS.map(
        ({ name, marks, about }) => html`
          <button type="button" title=${about} onClick=${() => open(box.current, marks)}>
            <kbd aria-hidden="true">${marks.trim()}</kbd>${name}
          </button>
        `,
      )}
      <button type="button" title="Keep the chosen lines from the players" onClick=${() => keepForGm(box.current)}>
        <kbd aria-hidden="true">${">"}</kbd>GM
      </button>
    </div>
  `;
}
