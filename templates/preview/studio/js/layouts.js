// The layout editor: a layout's boxes, one of its cards beneath them, and the keys of the box that is chosen.
/** @import { Box, DesignView, LayoutView, Query, Route, State, Values } from "./types.js" */
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { go, here, toCard, toLayout, useTitle } from "./address.js";
import { BoxPanel, NewBox } from "./box-panel.js";
import { Canvas } from "./canvas.js";
import { LayoutOffer } from "./layout-offer.js";
import { Empty, Glyph, onValue, Refusal, Stepper, Tool, Trouble, titled } from "./parts.js";
import { NoteList } from "./problems.js";
import { Stale } from "./proofs.js";
import { useReshape } from "./reshape.js";
import { change, get, useView } from "./server.js";
import { SettingsForm } from "./settings-form.js";
import { canEdit, gameState, tellRefusal } from "./store.js";

/**
 * The list starts with the box that is painted last, and so lies on top.
 * @param {object} props
 * @param {string} props.name
 * @param {LayoutView | null} props.layout
 * @param {DesignView | null} props.design
 * @param {string} [props.selected]
 * @param {(box?: string) => void} props.onSelect
 * @param {() => void} props.onAdd
 * @param {(box: { name: string }) => void} props.onRestore
 */
function BoxList({ name, layout, design, selected, onSelect, onAdd, onRestore }) {
  /** @type {{ current: HTMLElement }} */
  const list = useRef();
  useEffect(() => {
    const rows = list.current;
    /** @type {HTMLElement | null} */
    const row = rows.querySelector("[aria-current]");
    if (row && rows.scrollHeight > rows.clientHeight) row.scrollIntoView({ block: "nearest" });
    else if (row) rows.scrollLeft = row.offsetLeft - rows.offsetLeft - 40;
  }, [selected, Boolean(layout)]);
  /** @param {Box} box */
  const row = (box) => {
    const severity = design?.notes.find((note) => note.box === box.name)?.severity;
    const isAbsent = design?.drawn && !(box.name in design.drawn);
    return html`
      <button type="button" key=${box.name} class="row ${isAbsent ? "is-absent" : ""}" aria-current=${box.name === selected ? "true" : null}
        title=${isAbsent ? "Not drawn on this card" : null} onClick=${() => onSelect(box.name)}>
        <${Glyph} name=${box.holds} /><span class="name">${box.name}</span>
        <${Trouble} severity=${severity} />
        ${box.isInherited && box.own.length > 0 && html`<span class="dot" role="img" aria-label="changed" title="Changed from ${layout?.like}" />`}
      </button>
    `;
  };
  /** @param {string} box */
  const removed = (box) => html`
    <button type="button" class="row is-absent" aria-label="Bring back ${box}" disabled=${!canEdit()} onClick=${() => onRestore({ name: box })}>
      <${Glyph} name="undo" /><s class="name">${box}</s>
    </button>
  `;
  return html`
    <nav class="side" aria-label="Boxes">
      <div class="side-head">
        <select aria-label="Layout" value=${name} onChange=${onValue((value) => go(toLayout(value)))}>
          ${[...new Set([...gameState().layouts, name])].map((one) => html`<option value=${one}>${titled(one)}</option>`)}
        </select>
        ${canEdit() && layout && html`<button type="button" class="main" aria-label="Add a box" onClick=${onAdd}><${Glyph} name="add" />Box</button>`}
      </div>
      <button type="button" class="row" aria-current=${selected ? null : "true"} onClick=${() => onSelect()}>
        <${Glyph} name="layouts" /><span class="name">Size and shape</span>
      </button>
      <div class="rows" ref=${list}>${layout?.boxes.toReversed().map(row)}${layout?.removed.map(removed)}</div>
    </nav>
  `;
}

const KEYS = html`
  <dl class="keys">
    <dt><span class="line trim" /></dt><dd>Where the card is cut</dd>
    <dt><span class="line safe" /></dt><dd>Keep words inside this</dd>
    <dt><kbd>←↑↓→</kbd></dt><dd>Move by 0.5 mm</dd>
    <dt><kbd>Shift</kbd></dt><dd>With the arrows, resize. While dragging, go straight</dd>
    <dt><kbd>Alt</kbd></dt><dd>Finer steps, and no snapping</dd>
    <dt><kbd>Delete</kbd></dt><dd>Remove the box</dd>
    <dt><kbd>PgDn</kbd></dt><dd>The next card</dd>
    <dt><kbd>Ctrl Z</kbd></dt><dd>Undo</dd>
  </dl>
`;

/** The layout as a whole, for when no box is chosen. @param {{ name: string, layout: LayoutView }} props */
function LayoutPanel({ name, layout }) {
  const { ask, dialog } = useReshape();
  const [offered, setOffered] = useState(/** @type {LayoutView["kinds"][number] | null} */ (null));
  const remove = () =>
    ask({
      action: "remove-layout",
      body: () => ({ layout: name }),
      question: `Remove the layout “${titled(name)}”?`,
      verb: "Remove",
      said: `Removed the layout “${titled(name)}”`,
      done: () => go(toLayout(gameState().layouts.find((one) => one !== name) ?? "")),
    }).catch(tellRefusal);
  /** @param {LayoutView["kinds"][number]} kind */
  const another = (kind) => html`
    <button type="button" onClick=${() => setOffered(kind)}>
      <${Glyph} name="layouts" />Choose another layout${layout.kinds.length > 1 && ` for ${kind.name}`}…
    </button>
  `;
  return html`
    <div class="panel-head">
      <div><h2>${titled(name)}</h2><p class="place">${layout.size}${layout.like && `, starting from ${layout.like}`}</p></div>
      ${canEdit() && layout.isOwn && html`<${Tool} glyph="remove" label="Remove this layout" onClick=${remove} />`}
    </div>
    <div class="panel-body" tabindex=${canEdit() ? null : 0}>
      <${SettingsForm} form=${layout.form} choices=${layout.choices} />
      ${canEdit() && layout.kinds.length > 0 && html`<div class="button-row">${layout.kinds.map(another)}</div>`}
      <p>Choose a box on the card or in the list. A change goes to every card that has this layout.</p>
      ${KEYS}
    </div>
    ${offered && html`<${LayoutOffer} kind=${offered.id} plural=${offered.name} current=${name} onClose=${() => setOffered(null)} />`}
    ${dialog}
  `;
}

/** @param {Route} props */
function Layout({ name, query }) {
  const { data: layout, refused } = useView("layout", { layout: name }, { isForm: true });
  const { data: design, isBehind } = useView("design", { layout: name, card: query.card });
  const [options, setOptions] = useState({ snaps: true, lines: true });
  const [isAdding, setAdding] = useState(false);
  const [isSeeking, setSeeking] = useState(false);
  const wantsFocus = useRef(false);
  const box = layout?.boxes.find((one) => one.name === query.box);
  useTitle(titled(name));
  useEffect(() => {
    if (!wantsFocus.current || !box) return;
    wantsFocus.current = false;
    document.getElementById("chosen-box")?.focus({ preventScroll: true });
  });

  /** @param {Query} changes */
  const show = (changes) => go(toLayout(name, { ...here().query, ...changes }), { replace: true });
  /** @param {string} card */
  const onPick = (card) => show({ card });
  /** @param {string} [box] */
  const onSelect = (box) => {
    wantsFocus.current = Boolean(box);
    show({ box });
  };
  const { ask, dialog } = useReshape();
  /** @param {Box} box */
  const onRemove = (box) =>
    ask({
      action: "remove-box",
      body: () => ({ layout: name, box: box.name, was: box.values }),
      question: `Remove “${box.name}”?`,
      verb: "Remove",
      said: `Removed “${box.name}”`,
    }).catch(tellRefusal);
  /** @param {{ name: string, values?: Values }} box */
  const onRestore = (box) =>
    change("restore-box", () => ({ layout: name, box: box.name, was: box.values })).then(
      () => onSelect(box.name),
      tellRefusal,
    );
  /** @param {string} wanted @param {Values} keys */
  const onAdd = (wanted, keys) => {
    setAdding(false);
    change("add-box", () => ({ layout: name, name: wanted, keys })).then((answer) => onSelect(answer.box), tellRefusal);
  };
  const holdsText = ["text", "facts", "stack"].includes(box?.holds ?? "");
  const seekWorst = () => {
    setSeeking(true);
    get("fits", { layout: name, box: holdsText && box?.name })
      .then(show, tellRefusal)
      .finally(() => setSeeking(false));
  };
  /** @param {keyof typeof options} key @param {string} label */
  const tick = (key, label) => html`
    <label class="tick"><input type="checkbox" checked=${options[key]} onChange=${() => setOptions({ ...options, [key]: !options[key] })} />${label}</label>
  `;

  const cards = layout?.cards ?? [];
  const [kind, entry] = (cards.find((one) => one.key === query.card) ?? cards[0])?.key.split("/") ?? [];
  const notes = design?.notes ?? [];
  return html`
    <div class="page editor layouts">
      <${BoxList} name=${name} layout=${layout} design=${design} selected=${query.box} onSelect=${onSelect} onRestore=${onRestore}
        onAdd=${() => setAdding(true)} />
      <main id="work" class="work">
        <h1 class="unseen">The layout ${name}</h1>
        <div class="work-head">
          ${cards.length > 0 && html`<${Stepper} items=${cards} current=${query.card} onPick=${onPick} />`}
          ${(isBehind || isSeeking) && html`<span class="spinner late" role="img" aria-label="Drawing" />`}
          <div class="actions">
            ${
              cards.length > 1 &&
              html`
                <button type="button" title="Go to the card whose text fits ${holdsText ? "this box " : ""}worst" onClick=${seekWorst}>
                  <${Glyph} name="worst" />Worst fit
                </button>
              `
            }
            ${entry && html`<a class="button" href=${toCard(kind, entry)}><${Glyph} name="cards" />Edit card</a>`}
          </div>
        </div>
        ${design?.stale && html`<${Stale} />`}
        <div class="stage ${design?.stale ? "is-stale" : ""}">
          ${refused && html`<${Empty} title="This cannot be shown"><p><${Refusal} refused=${refused} /></p><//>`}
          ${layout && html`<${Canvas} name=${name} layout=${layout} design=${design} selected=${query.box} options=${options} onSelect=${onSelect} onRemove=${onRemove} />`}
        </div>
        <div class="under" tabindex=${notes.length ? 0 : null}>
          <div aria-live="polite"><${NoteList} notes=${notes} isBrief /></div>
          <div class="options">
            ${tick("snaps", "Snap")}${tick("lines", "Trim and safe lines")}
            <p class="tip" id="canvas-keys">
              ${layout && !cards.length && !gameState().failed ? "No card has this layout yet." : design?.parts && design.parts > 1 ? `This text continues over ${design.parts} cards.` : "Arrow keys move a box. With Shift, they resize it."}
            </p>
          </div>
        </div>
      </main>
      <section class="panel" aria-label="Box">
        ${box && html`<${BoxPanel} key=${box.name} name=${name} layout=${layout} box=${box} design=${design} onRemove=${onRemove} onRestore=${onRestore} onRenamed=${onSelect} />`}
        ${layout && !box && html`<${LayoutPanel} name=${name} layout=${layout} />`}
        ${isAdding && html`<${NewBox} layout=${layout} onAdd=${onAdd} onClose=${() => setAdding(false)} />`}
      </section>
      ${dialog}
    </div>
  `;
}

/** @param {Route} props */
export function Layouts({ name, query }) {
  const [offered, setOffered] = useState(/** @type {State["kinds"][number] | null} */ (null));
  const layout = name || gameState().layouts[0];
  if (layout) return html`<${Layout} key=${layout} name=${layout} query=${query} />`;
  return html`
    <main id="work" class="alone">
      <h1>This game has no layouts yet</h1>
      <p>Its cards have the built-in look. A layout puts any field anywhere on a card, in boxes that you drag.</p>
      <div class="choices">
        ${canEdit() && gameState().kinds.map((kind) => html`<button type="button" onClick=${() => setOffered(kind)}><${Glyph} name="layouts" />Choose one for ${kind.name}</button>`)}
      </div>
      ${offered && html`<${LayoutOffer} kind=${offered.id} plural=${offered.name} onClose=${() => setOffered(null)} />`}
    </main>
  `;
}
