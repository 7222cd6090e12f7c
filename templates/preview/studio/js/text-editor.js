// A text box with line numbers, marks and completion.
// It is a real textarea, so undo, spelling and screen readers work as usual. A copy behind it draws the rest.
/** @import { Note } from "./types.js" */
/** @import { Offer, Opening } from "./writing.js" */
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { completed, Offers, openingAt, useOffers } from "./completion.js";

const MARKS = /(\[\[.*?\]\]|\{\{.*?\}\}|(?<!\w):[a-z][a-z0-9-]+:)/;
const HEADING = /^#{1,6} +(.*)/;

/** @param {string} line */
const marked = (line) =>
  line.split(MARKS).map((part, number) => (number % 2 ? html`<mark data-opens=${part[0]}>${part}</mark>` : part));

/** Where a line and column, both from 1, are in a text. @param {string} text @param {number} line */
function offsetOf(text, line, column = 1) {
  const lines = text.split("\n").slice(0, line);
  const own = lines.pop() ?? "";
  return lines.reduce((sum, one) => sum + one.length + 1, 0) + Math.min(column - 1, own.length);
}

/** Replaces some text as typing would, so that Ctrl-Z undoes it. @param {HTMLTextAreaElement} box @param {string} text */
export function write(box, text, start = box.selectionStart, end = box.selectionEnd) {
  box.focus();
  box.setSelectionRange(start, end);
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/** For Enter in a quote, such as a GM block. It carries on, until two of its lines are left empty. @param {HTMLTextAreaElement} box */
function continueQuote(box) {
  const before = box.value.slice(0, box.selectionStart);
  const marks = before.slice(before.lastIndexOf("\n") + 1).match(/^(> ?)+/)?.[0];
  const emptyLines = before.match(/(\n> ?){2}$/);
  if (emptyLines) write(box, "\n\n", emptyLines.index);
  else if (marks) write(box, `\n${marks.trimEnd()} `);
  return Boolean(marks);
}

/** The rectangle, on the screen, of the character at an offset. @param {Element} copy @param {string} text @param {number} offset */
function rectangleAt(copy, text, offset) {
  const before = text.slice(0, offset).split("\n");
  const line = copy.children[before.length - 1] ?? copy;
  let column = before[before.length - 1].length;
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (column < node.length) {
      const range = new Range();
      range.setStart(node, column);
      range.setEnd(node, column + 1);
      return range.getBoundingClientRect();
    }
    column -= node.length;
  }
  return line.getBoundingClientRect();
}

/** The lines behind the text. Those that have not changed are not drawn again. @param {string} text @param {Note[]} notes @param {boolean} isProse */
function useLines(text, notes, isProse) {
  const drawn = useRef(/** @type {{ line: string, classes: string, markup: object }[]} */ ([]));
  const troubles = new Map(notes.toReversed().map((note) => [note.at?.line, note.severity]));
  drawn.current = text.split("\n").map((line, number) => {
    const sort = HEADING.test(line) ? "is-heading" : line.startsWith(">") ? "is-quote" : "";
    const classes = `${troubles.get(number + 1) ?? ""} ${isProse ? sort : ""}`;
    const last = drawn.current[number];
    if (last?.line === line && last.classes === classes) return last;
    return { line, classes, markup: html`<div class=${classes}>${marked(line)}</div>` };
  });
  return drawn.current.map(({ markup }) => markup);
}

/**
 * @param {object} props
 * @param {{ current: HTMLTextAreaElement }} props.box
 * @param {string} props.label
 * @param {string} props.text
 * @param {Note[]} props.notes The problems in this file.
 * @param {boolean} props.isProse
 * @param {boolean} props.readOnly
 * @param {(text: string, isHalfTyped: boolean) => void} props.onText
 * @param {() => void} props.onLeave
 * @param {(heading: string) => void} props.onHeading Told of the heading that the cursor is under.
 */
export function TextEditor({ box, label, text, notes, isProse, readOnly, onText, onLeave, onHeading }) {
  /** @type {{ current: HTMLElement }} */
  const copy = useRef();
  const [opening, setOpening] = useState(/** @type {Opening | undefined} */ (undefined));
  const [wanted, setWanted] = useState(0);
  const offers = useOffers(opening);
  const chosen = Math.min(wanted, offers.length - 1);
  const lines = useLines(text, notes, isProse);
  const close = () => setOpening(undefined);

  /** Offers to complete what is open at the cursor, and says whether anything is. @param {boolean} isAskedFor */
  function offer(isAskedFor) {
    const found = openingAt(box.current.value, box.current.selectionEnd, isAskedFor);
    setOpening(found);
    setWanted(0);
    return Boolean(found);
  }
  // The buttons above the text send this event.
  useEffect(() => {
    const element = box.current;
    const onAsk = () => offer(true);
    element.addEventListener("offer", onAsk);
    return () => element.removeEventListener("offer", onAsk);
  }, []);

  /** @param {Offer} picked */
  function pick(picked) {
    if (!opening) return;
    const { written, end } = completed(opening, picked, box.current.value, box.current.selectionEnd);
    write(box.current, written, opening.start, end);
    close();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.isComposing) return;
    if (event.ctrlKey && event.key === " ") return offer(true);
    if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"].includes(event.key)) return close();
    if (!["ArrowDown", "ArrowUp", "Enter", "Tab"].includes(event.key)) return;
    if (!offers.length || event.shiftKey) {
      if (event.key === "Enter" && isProse && !readOnly && continueQuote(box.current)) event.preventDefault();
      return close();
    }
    event.preventDefault();
    if (event.key === "Enter" || event.key === "Tab") pick(offers[chosen]);
    else setWanted((chosen + (event.key === "ArrowDown" ? 1 : offers.length - 1)) % offers.length);
  }

  function onMove() {
    const { value, selectionEnd } = box.current;
    const upToLineEnd = value.slice(0, `${value}\n`.indexOf("\n", selectionEnd)).split("\n");
    onHeading(upToLineEnd.findLast((line) => HEADING.test(line))?.match(HEADING)?.[1] ?? "");
  }

  const isOffering = opening && offers.length > 0;
  return html`
    <div class="text-editor ${isProse ? "is-prose" : ""}" onScroll=${() => opening && setOpening({ ...opening })}>
      <div class="text-layers">
        <div class="text-copy" aria-hidden="true" ref=${copy}>${lines}</div>
        <textarea id="text" ref=${box} aria-label=${label} value=${text} readonly=${readOnly} spellcheck=${isProse}
          autocapitalize=${isProse ? "sentences" : "off"} aria-autocomplete="list"
          aria-controls=${isOffering ? "suggestions" : null} aria-activedescendant=${isOffering ? `offer-${chosen}` : null}
          onInput=${() => onText(box.current.value, offer(false))}
          onBlur=${() => {
            close();
            onLeave();
          }}
          onKeyDown=${onKeyDown} onKeyUp=${onMove} onMouseDown=${close} onClick=${onMove} />
      </div>
      ${
        isOffering &&
        html`<${Offers} offers=${offers} chosen=${chosen} opening=${opening} onPick=${pick}
          anchor=${() => rectangleAt(copy.current, box.current.value, opening.start)} />`
      }
    </div>
  `;
}

/** Puts the cursor at a place, in the middle of the view. @param {HTMLTextAreaElement} box @param {number} line @param {number} column */
export function showPlace(box, line, column) {
  const offset = offsetOf(box.value, line, column);
  box.setSelectionRange(offset, offset);
  box.focus({ preventScroll: true });
  const lines = box.previousElementSibling?.children;
  lines?.[Math.min(line, lines.length) - 1].scrollIntoView({ block: "center" });
}
