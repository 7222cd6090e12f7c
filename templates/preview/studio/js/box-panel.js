// The keys of one box, and the choice of a new one.
/** @import { Box, Control, DesignView, Drawn, LayoutView, Values } from "./types.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { Field } from "./field.js";
import { Dialog, Glyph, Tool, titled } from "./parts.js";
import { AskName, DOWN, Drawing, PENCIL, UP, useReshape } from "./reshape.js";
import { change } from "./server.js";
import { canEdit, tellRefusal } from "./store.js";

/** @param {{ drawn?: Drawn, holds: string }} props */
function Fit({ drawn, holds }) {
  if (!drawn) return html`<p class="aside">This box is not drawn on this card.</p>`;
  if (!["text", "facts", "stack"].includes(holds)) return null;
  const shrunk = drawn.scale < 1 ? `, with its type at ${Math.round(drawn.scale * 100)}%` : "";
  return html`
    <p class="fit">
      <meter min="0" max="1" high="0.95" optimum="0" value=${drawn.scale < 1 ? 1 : drawn.full} aria-label="How full" />
      ${drawn.full >= 1 ? "Too long for one card" : `${Math.min(100, Math.round(drawn.full * 100))}% full${shrunk}`}
    </p>
  `;
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {LayoutView} props.layout
 * @param {Box} props.box
 * @param {DesignView | null} props.design
 * @param {(box: Box) => void} props.onRemove
 * @param {(box: Box) => void} props.onRestore
 * @param {(name: string) => void} props.onRenamed
 */
export function BoxPanel({ name, layout, box, design, onRemove, onRestore, onRenamed }) {
  const { ask } = useReshape();
  const [isRenaming, setRenaming] = useState(false);
  /** @param {string} wanted */
  const rename = (wanted) =>
    ask({
      action: "rename-box",
      body: () => ({ layout: name, box: box.name, name: wanted }),
      question: `Rename “${box.name}”?`,
      verb: "Rename",
      done: onRenamed,
    });
  const number = layout.boxes.indexOf(box);
  /** A button at the end of its travel keeps the focus. @param {boolean} isUp @param {string} label */
  const mover = (isUp, label) => html`
    <button type="button" aria-disabled=${String(number === (isUp ? layout.boxes.length - 1 : 0))}
      onClick=${() => change("move-box", () => ({ layout: name, box: box.name, isUp })).catch(tellRefusal)}>
      <${Drawing} path=${isUp ? UP : DOWN} />${label}
    </button>
  `;
  // A key stays where it is while it is being filled in.
  const [given] = useState(() => new Set(Object.keys(box.values)));
  const controls = layout.controls.filter((control) => given.has(control.name) || box.usable.includes(control.name));
  /** @param {Control} control */
  const field = (control) => html`
    <${Field} key=${control.name} control=${control} values=${box.values} choices=${layout.choices}
      disabled=${!canEdit()} isOwn=${box.isInherited && box.own.includes(control.name)}
      saving=${{ action: "set-box", body: () => ({ layout: name, box: box.name, key: control.name }) }} />
  `;
  const origin = !box.isInherited
    ? `In ${layout.file}`
    : `From ${layout.like}${box.own.length ? `, changed in ${layout.file}` : ""}`;
  return html`
    <div class="panel-head">
      <div><h2>${box.name}</h2><p class="place">${origin}</p></div>
      ${canEdit() && box.isInherited && box.own.length > 0 && html`<${Tool} glyph="undo" label="Reset this box" onClick=${() => onRestore(box)} />`}
      ${canEdit() && html`<${Tool} glyph="remove" label="Remove this box" onClick=${() => onRemove(box)} />`}
    </div>
    <div class="panel-body" tabindex=${canEdit() ? null : 0}>
      ${
        canEdit() &&
        html`
          <div class="button-row">
            ${mover(true, "Forward")}${mover(false, "Backward")}
            <button type="button" onClick=${() => setRenaming(true)}><${Drawing} path=${PENCIL} />Rename</button>
          </div>
        `
      }
      ${isRenaming && html`<${AskName} title="Rename “${box.name}”" verb="Rename" start=${box.name} onName=${rename} onClose=${() => setRenaming(false)} />`}
      ${design?.drawn && html`<${Fit} drawn=${design.drawn[box.name]} holds=${box.holds} />`}
      <div class="fields compact">${controls.filter((control) => given.has(control.name)).map(field)}</div>
      <details open>
        <summary>More settings</summary>
        <div class="fields compact">${controls.filter((control) => !given.has(control.name)).map(field)}</div>
      </details>
    </div>
  `;
}

/**
 * A new box starts in the middle of the card, where it can be seen on any ground.
 * @param {{ layout: LayoutView, onAdd: (name: string, keys: Values) => void, onClose: () => void }} props
 */
export function NewBox({ layout, onAdd, onClose }) {
  const least = Math.min(layout.width, layout.height);
  /** @param {number} width @param {number} height */
  const at = (width, height) =>
    [(layout.width - width) / 2, (layout.height - height) / 2, width, height].map((length) =>
      String(Math.round(length * 2) / 2),
    );
  /** @param {string} text */
  const words = (text) => ({
    text,
    at: at(least / 2, Math.max(6, least / 8)),
    fill: "white",
    align: "centre",
    valign: "middle",
  });
  /** @param {string} image */
  const picture = (image) => ({ image, at: at(least / 2, least / 2), border: "black" });
  const icon = { icon: "{{ icon }}", at: at(least / 5, least / 5) };
  const panel = { fill: "{{ colour }}", at: at(least / 2, least / 5), radius: "2" };
  const plain = [
    { glyph: "text", label: "Words", name: "words", keys: words("Words") },
    { glyph: "icon", label: "The card's icon", name: "icon", keys: icon },
    { glyph: "image", label: "The card's picture", name: "picture", keys: picture("{{ image }}") },
    { glyph: "fill", label: "A panel of colour", name: "panel", keys: panel },
  ];
  const fields = Object.entries(layout.fields).map(([name, type]) => ({
    glyph: type === "image" ? "image" : "text",
    label: titled(name),
    name,
    keys: (type === "image" ? picture : words)(`{{ ${name} }}`),
  }));
  /** @param {{ glyph: string, label: string, name: string, keys: Values }[]} rows */
  const choices = (rows) => html`
    <div class="choices">
      ${rows.map(({ glyph, label, name, keys }) => html`<button type="button" onClick=${() => onAdd(name, keys)}><${Glyph} name=${glyph} />${label}</button>`)}
    </div>
  `;
  return html`
    <${Dialog} title="Add a box" onClose=${onClose}>
      ${fields.length > 0 && html`<h3>That shows a field</h3>${choices(fields)}`}
      <h3>That shows ${fields.length ? "something else" : "one of these"}</h3>
      ${choices(fields.length ? plain : plain.filter(({ glyph }) => glyph !== "image"))}
    <//>
  `;
}
