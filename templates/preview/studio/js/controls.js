// A control for each type of value. The server says which type a field has, from the shape that reads it.
// Each is given `value`, and calls `put` with a new one; with `true` after it if that is a whole choice.
/** @import { Control as About, ControlProps, On, Value, Values } from "./types.js" */
/** @import { Option } from "./shaping.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { IconPicker } from "./icon-picker.js";
import { focusOn, Glyph, iconAddress, onValue, Tool, useDrop } from "./parts.js";
import { upload } from "./server.js";
import { tellRefusal } from "./store.js";

const FEW_PARTS = 8;
const SIDES = ["Left", "Top", "Width", "Height"];
/** @param {string} text */
const isNumber = (text) => /^-?\d*\.?\d*$/.test(text);
/** @param {ControlProps} props */
const common = ({ id, label, disabled, describedBy }) => ({
  id,
  disabled,
  "aria-label": label,
  "aria-describedby": describedBy,
});

/** @param {ControlProps & { list?: string }} props */
const Text = (props) => html`
  <input type="text" autocomplete="off" ...${common(props)} value=${props.value} list=${props.list} placeholder=${props.control.usual}
    spellcheck=${props.control.type === "text"} onInput=${onValue(props.put)} />
`;

/** @param {ControlProps} props */
const Prose = (props) => html`
  <textarea rows="3" ...${common(props)} value=${props.value} onInput=${onValue(props.put)} />
`;

/** It grows with its text, since a value of many parts can be long. @param {ControlProps} props */
const Yaml = (props) => html`
  <textarea rows="1" class="yaml" spellcheck=${false} ...${common(props)} value=${props.value} placeholder=${props.control.usual}
    onInput=${onValue(props.put)} />
`;

/**
 * It takes text as well, since a number may be a look-up or have a unit. The up and down keys step it.
 * @param {ControlProps} props
 */
function Numeric(props) {
  const { value, put, control } = props;
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const by =
      ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0) * (control.step === 1 ? 1 : control.max === 1 ? 0.1 : 0.5);
    if (!by || !isNumber(value)) return;
    event.preventDefault();
    const next = Math.min(control.max ?? Infinity, Math.max(control.min ?? -Infinity, Number(value) + by));
    put(String(Math.round(next * 100) / 100));
  };
  return html`
    <input type="text" inputmode=${(control.min ?? -1) >= 0 ? "decimal" : "text"} autocomplete="off"
      ...${common(props)} value=${value} placeholder=${control.usual} onInput=${onValue(put)} onKeyDown=${onKeyDown} />
  `;
}

/** @param {ControlProps & { options: Option[] }} props */
function Select({ options, ...props }) {
  const known = options.find(({ value }) => value.toLowerCase() === props.value.toLowerCase());
  const unknown = known || !props.value ? [] : [{ value: props.value, label: props.value }];
  const all = [{ value: "", label: props.control.usual ? `(${props.control.usual})` : "—" }, ...options, ...unknown];
  return html`
    <select ...${common(props)} value=${known?.value ?? props.value} onChange=${onValue((value) => props.put(value, true))}>
      ${all.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}
    </select>
  `;
}

/** @param {ControlProps<string, { kind: string }>} props */
function Ref(props) {
  const { kind } = props.control;
  const kinds = Object.entries(props.choices.entries).filter(([name]) => !kind || name === kind);
  const options = kinds.flatMap(([name, own]) =>
    Object.entries(own).map(([id, label]) => ({ value: kind ? id : `${name}.${id}`, label })),
  );
  return html`<${Select} ...${props} options=${options} />`;
}

// The browser knows what a colour's name stands for.
const brush = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * A colour as #rrggbb, or nothing if the text is no colour.
 * @param {string} text
 */
function hexOf(text) {
  brush.fillStyle = "#010203";
  brush.fillStyle = /^[0-9a-f]{6}$/i.test(text) ? `#${text}` : text;
  return /^#/.test(brush.fillStyle) && brush.fillStyle !== "#010203" ? brush.fillStyle : "";
}

/** @param {ControlProps} props */
const Colour = (props) => html`
  <div class="beside">
    <input type="color" class=${hexOf(props.value) ? "" : "unset"} aria-label="Pick ${props.control.label ?? "colour"}"
      disabled=${props.disabled} value=${hexOf(props.value) || "#808080"} onInput=${onValue(props.put)} />
    <${Text} ...${props} />
  </div>
`;

/** @param {ControlProps} props */
function Icon(props) {
  const [isOpen, setOpen] = useState(false);
  const [missing, setMissing] = useState("");
  const isDrawn = /^[^{]+$/.test(props.value) && missing !== props.value;
  /** @param {string} name */
  const onPick = (name) => {
    setOpen(false);
    props.put(name, true);
  };
  return html`
    <div class="beside">
      <button type="button" class="icon-button" aria-label="Choose an icon" disabled=${props.disabled} onClick=${() => setOpen(true)}>
        ${isDrawn ? html`<img src=${iconAddress(props.value)} alt="" onError=${() => setMissing(props.value)} />` : html`<${Glyph} name="icon" />`}
      </button>
      <${Text} ...${props} />
      <${Tool} glyph="search" label="Search icons" disabled=${props.disabled} onClick=${() => setOpen(true)} />
    </div>
    ${isOpen && html`<${IconPicker} current=${props.value} onPick=${onPick} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {ControlProps} props */
function Picture(props) {
  /** @param {File} file */
  const take = (file) => upload(file).then((name) => props.put(name, true), tellRefusal);
  const { isOver, handlers } = useDrop(!props.disabled && take);
  /** @param {On<HTMLInputElement>} event */
  const onChange = ({ target }) =>
    target.files?.length && take(target.files[0]).then(() => Object.assign(target, { value: "" }));
  return html`
    <div class="beside ${isOver ? "is-over" : ""}" ...${handlers}>
      <${Text} ...${props} list="${props.id}-pictures" />
      <datalist id="${props.id}-pictures">${props.choices.pictures.map((name) => html`<option value=${name} />`)}</datalist>
      ${
        !props.disabled &&
        html`
          <label class="button"><${Glyph} name="image" />Upload
            <input type="file" class="unseen" accept="image/*,.heic" onChange=${onChange} /></label>
        `
      }
    </div>
  `;
}

/** @param {ControlProps<string | string[]>} props */
function Position(props) {
  const { value } = props;
  if (!Array.isArray(value)) return html`<${Text} ...${props} label=${props.control.label} />`;
  /** @param {number} number */
  const putSide = (number) => (/** @type {string} */ text) => props.put(value.with(number, text));
  return html`
    <div class="sides">
      ${SIDES.map(
        (side, number) => html`
          <label>${side}
            <${Numeric} control=${{}} disabled=${props.disabled} value=${value[number]} put=${putSide(number)} />
          </label>
        `,
      )}
    </div>
  `;
}

/** @param {ControlProps<Value, { of: About }>} props */
function List({ id, control, value, put, ...rest }) {
  const items = Array.isArray(value) ? value : [];
  const name = rest.label ?? control.label;
  /** @param {On<HTMLElement>} event */
  const add = (event) => {
    put([...items, ""]);
    const list = event.currentTarget.parentElement;
    setTimeout(() => focusOn(list?.querySelector(":scope > .item:last-of-type :is(input, select, textarea)")));
  };
  /** @param {number} number */
  const putItem = (number) => (/** @type {Value} */ item) => put(items.with(number, item));
  return html`
    <div class="items of-${control.of.type}">
      ${items.map(
        (item, number) => html`
          <div class="item">
            <${Control} ...${rest} id="${id}-${number}" label="${name} ${number + 1}" control=${control.of} value=${item}
              put=${putItem(number)} />
            ${!rest.disabled && html`<${Tool} glyph="close" label="Remove ${name} ${number + 1}" onClick=${() => put(items.toSpliced(number, 1), true)} />`}
          </div>
        `,
      )}
      ${!rest.disabled && html`<button type="button" class="link" aria-label="Add to ${name}" onClick=${add}><${Glyph} name="add" />Add</button>`}
    </div>
  `;
}

/**
 * A record of many parts shows those that it has, and offers the rest.
 * @param {ControlProps<string | Values, { parts: About[] }>} props
 */
function Record({ id, control, value, put, label, ...rest }) {
  const parts = typeof value === "object" ? value : {};
  /** @param {About} part */
  const isShown = (part) => control.parts.length <= FEW_PARTS || part.name in parts;
  /** @param {string} name */
  const putPart = (name) => (/** @type {Value} */ part) => put({ ...parts, [name]: part });
  const others = control.parts.filter((part) => !isShown(part));
  /** A record inside this one is folded away while it is empty. @param {About} part */
  const labelled = (part) => {
    const inner = html`
      <${Control} ...${rest} id="${id}-${part.name}" control=${part} value=${parts[part.name] ?? ""} put=${putPart(part.name)} />
    `;
    if (part.type === "record")
      return html`<details open=${part.name in parts}><summary>${part.label}</summary>${inner}</details>`;
    return html`<label for="${id}-${part.name}" title=${part.help}>${part.label}</label>${inner}`;
  };
  return html`
    <div class="parts">
      ${control.parts.filter(isShown).map((part) => html`<div class="part is-${part.type}" key=${part.name}>${labelled(part)}</div>`)}
      ${
        others.length > 0 &&
        !rest.disabled &&
        html`
          <select class="more" aria-label="Add a setting to ${label ?? control.label}" value="" onChange=${onValue((name) => putPart(name)(""))}>
            <option value="">Add a setting…</option>
            ${others.map((part) => html`<option value=${part.name}>${part.label}</option>`)}
          </select>
        `
      }
    </div>
  `;
}

const YES_OR_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

/** @param {ControlProps} props */
const YesOrNo = (props) => html`<${Select} ...${props} options=${YES_OR_NO} />`;

/** @param {ControlProps<string, { choices: string[] }>} props */
const Choice = (props) =>
  html`<${Select} ...${props} options=${props.control.choices.map((value) => ({ value, label: value }))} />`;

/** @param {ControlProps<string, { options: Option[] }>} props */
const Options = (props) => html`<${Select} ...${props} options=${props.control.options} />`;

const OTHER = "…";

/**
 * The usual values, or any other. That is saved only when it is complete, since half of a size is a size too.
 * @param {ControlProps<string, { options: Option[] }>} props
 */
function Suggested(props) {
  const { control, value, put } = props;
  const [wantsOther, setWantsOther] = useState(false);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const isOther = wantsOther || Boolean(value && !control.options.some((one) => one.value === value));
  /** @param {string} chosen */
  const choose = (chosen) => {
    setWantsOther(chosen === OTHER);
    if (chosen !== OTHER) put(chosen, true);
  };
  /** @param {string} text */
  const finish = (text) => {
    setTyped(null);
    put(text, true);
  };
  const options = [...control.options, { value: OTHER, label: "Something else…" }];
  return html`
    <div class="suggested">
      <${Select} ...${props} options=${options} value=${isOther ? OTHER : value} put=${choose} />
      ${
        isOther &&
        html`<input type="text" autocomplete="off" aria-label="Your own ${control.label.toLowerCase()}" aria-describedby=${props.describedBy}
          disabled=${props.disabled} value=${typed ?? value} onInput=${onValue(setTyped)} onChange=${onValue(finish)} />`
      }
    </div>
  `;
}

/** @type {Record<string, ((props: never) => unknown) | undefined>} */
const CONTROLS = {
  prose: Prose,
  yaml: Yaml,
  number: Numeric,
  boolean: YesOrNo,
  choice: Choice,
  options: Options,
  suggested: Suggested,
  ref: Ref,
  colour: Colour,
  icon: Icon,
  picture: Picture,
  position: Position,
  list: List,
  record: Record,
};

/** @param {ControlProps<Value>} props */
export const Control = (props) => html`<${CONTROLS[props.control.type] ?? Text} ...${props} />`;
