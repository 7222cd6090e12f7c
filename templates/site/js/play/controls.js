// What a player types in and taps: a line of text, boxes, dots, a clock or a track.
/** @import { Character, Field } from "./types.js" */
const { element } = require("../core.js");
const { say } = require("./wording.js");

// A longer track would fill a phone's screen, so it is a list with buttons instead. In print it has its boxes.
const LONGEST_TRACK = 21;
let groups = 0;

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** @param {number} number */
const written = (number) => String(number).replace("-", "−");

/** @param {Character} character @param {Field} field */
const marksOf = (character, field) => /** @type {number[]} */ (character.get(field));

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} path */
const symbol = (path) =>
  drawing("svg", { class: "symbol", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing("path", { d: path }));

/** @param {Field} field @param {string} className @param {Node[]} children */
const group = (field, className, ...children) =>
  element("div", { className, role: "group", ariaLabel: field.caption }, ...children);

/** A button for one less, and one for one more. @param {Character} character @param {Field} field @param {(by: number) => void} step */
const steppers = (character, field, step) =>
  [-1, 1].map((by) => {
    const ariaLabel = say(by < 0 ? "less" : "more", { name: field.caption });
    const onclick = () => {
      character.refresh();
      step(by);
    };
    return element("button", { type: "button", className: "step", ariaLabel, onclick }, by < 0 ? "−" : "+");
  });

/**
 * It grows with its text: the style sheet lays the box over a copy of that, which is also what is printed.
 * `prose` is the ready-made text with its bold and its links, which is shown until the player edits it.
 * @param {Character} character @param {Field} field @param {HTMLElement} [prose]
 */
function text(character, field, prose) {
  const box = element("textarea", { rows: 1, dir: "auto", ariaLabel: field.caption, autocomplete: "off" });
  const copy = element("div", { className: "written-copy", dir: "auto", ariaHidden: "true" });
  const lines = element("div", { className: "written" }, copy, box);
  lines.style.setProperty("--lines", String(field.lines));
  box.oninput = () => character.set(field, box.value);
  box.onkeydown = (event) => {
    if (event.key === "Enter" && field.lines === 1 && !event.shiftKey && !event.isComposing) event.preventDefault();
  };
  const ariaLabel = say("edit", { name: field.caption });
  const pencil = element(
    "button",
    { type: "button", className: "pencil", ariaLabel },
    symbol("M4 20l1-5L16 4l4 4L9 19z"),
  );
  const ready = element("div", { className: "ready-made" }, prose ?? "", pencil);
  /** @param {boolean} isEditing */
  const showProse = (isEditing) => {
    ready.hidden = !prose || isEditing || character.isTyped(field);
    lines.hidden = !ready.hidden;
  };
  pencil.onclick = () => {
    showProse(true);
    box.focus();
  };
  character.watch(() => {
    const value = String(character.get(field));
    if (box.value !== value) box.value = value;
    copy.textContent = `${value} `;
    lines.classList.toggle("sheet-unused", Boolean(field.isSpare) && !value);
    showProse(document.activeElement === box);
  });
  return prose ? [ready, lines] : [lines];
}

/** Tapping a dot or a segment fills up to it. Tapping the last one that is filled empties it. @param {number[]} marks @param {number} position */
const filledTo = (marks, position) => upTo(Math.max(0, ...marks) === position ? position - 1 : position);

/** @param {Character} character @param {Field} field */
function checkboxes(character, field) {
  const boxes = upTo(field.count ?? 0).map((position) => {
    const box = element("input", { type: "checkbox", className: "mark", autocomplete: "off" });
    box.ariaLabel = field.count === 1 ? field.caption : `${field.caption} ${position}`;
    box.oninput = () => {
      const isTicked = box.checked;
      character.refresh();
      const marks = marksOf(character, field);
      const toggled = upTo(boxes.length).filter((one) => (one === position ? isTicked : marks.includes(one)));
      character.set(field, field.shape === "dots" ? filledTo(marks, position) : toggled);
    };
    return box;
  });
  character.watch(() => {
    for (const [at, box] of boxes.entries()) box.checked = marksOf(character, field).includes(at + 1);
  });
  return boxes;
}

/** @param {Character} character @param {Field} field */
function clock(character, field) {
  const count = field.count ?? 0;
  /** @param {number} turns From 12 o'clock. */
  const rim = (turns) => `${Math.sin(2 * Math.PI * turns) * 48} ${-Math.cos(2 * Math.PI * turns) * 48}`;
  const segments = upTo(count).map((position) => {
    const segment = drawing("path", { d: `M0 0L${rim((position - 1) / count)}A48 48 0 0 1 ${rim(position / count)}z` });
    segment.addEventListener("click", () => character.set(field, filledTo(marksOf(character, field), position)));
    return segment;
  });
  const figure = element("output", { className: "spoken" });
  const [less, more] = steppers(character, field, (by) =>
    character.set(field, upTo(Math.min(count, Math.max(0, marksOf(character, field).length + by)))),
  );
  character.watch(() => {
    const marks = marksOf(character, field);
    for (const [at, segment] of segments.entries()) segment.classList.toggle("filled", marks.includes(at + 1));
    if (figure.value !== `${marks.length}/${count}`) figure.value = `${marks.length}/${count}`;
  });
  const face = drawing("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, ...segments);
  return [group(field, "sheet-clock", face, element("span", {}, more, less), figure)];
}

/** @param {Character} character @param {Field} field @param {number[]} numbers */
function longTrack(character, field, numbers) {
  const options = numbers.map((number) => new Option(written(number), String(number)));
  const list = element("select", { ariaLabel: field.caption, autocomplete: "off" }, new Option("", ""), ...options);
  list.oninput = () => character.set(field, list.value ? Number(list.value) : null);
  const rising = numbers.toSorted((one, other) => one - other);
  const [less, more] = steppers(character, field, (by) => {
    const value = character.get(field);
    character.set(field, typeof value === "number" ? (rising[rising.indexOf(value) + by] ?? value) : numbers[0]);
  });
  character.watch(() => {
    list.value = String(character.get(field) ?? "");
  });
  return element("div", { className: "sheet-counter" }, less, list, more);
}

/** @param {Character} character @param {Field} field */
function track(character, field) {
  const { numbers = [] } = field;
  const name = `track-${++groups}`;
  const steps = numbers.map((number) => {
    const box = element("input", { type: "radio", name, autocomplete: "off" });
    box.onclick = () => character.set(field, character.get(field) === number ? null : number);
    box.onkeydown = ({ key }) => {
      if (key === "Delete" || key === "Backspace") character.set(field, null);
    };
    character.watch(() => {
      box.checked = character.get(field) === number;
    });
    return element("label", { className: "option" }, box, element("span", { dir: "ltr" }, written(number)));
  });
  if (numbers.length <= LONGEST_TRACK) return [group(field, "sheet-track", ...steps)];
  return [longTrack(character, field, numbers), group(field, "sheet-track print-only", ...steps)];
}

/** @param {Character} character @param {Field} field @param {HTMLElement} [prose] @returns {HTMLElement[]} */
function control(character, field, prose) {
  if (field.type === "text") return text(character, field, prose);
  if (field.type === "number") return track(character, field);
  const marks =
    field.shape === "clock"
      ? clock(character, field)
      : [element("div", { className: `sheet-${field.shape}` }, ...checkboxes(character, field))];
  return prose ? [...marks, prose] : marks;
}

module.exports = { checkboxes, control, symbol, upTo, written };
