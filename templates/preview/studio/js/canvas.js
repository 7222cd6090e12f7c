// A layout's boxes over a card's printed face, to be dragged and resized.
/** @import { Box, Changes, DesignView, LayoutView, On, Rect, Value } from "./types.js" */
/** @import { Dragged } from "./snapping.js" */
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { change, remember } from "./server.js";
import { moved, nudged, resized, targets } from "./snapping.js";
import { canEdit, tellRefusal } from "./store.js";

/** @typedef {Box & { rect: Rect }} Placed A box, with where it is shown at this moment. */

const GRIPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
/** @type {Record<string, { axis: number, way: number } | undefined>} */
const ARROWS = {
  ArrowLeft: { axis: 0, way: -1 },
  ArrowRight: { axis: 0, way: 1 },
  ArrowUp: { axis: 1, way: -1 },
  ArrowDown: { axis: 1, way: 1 },
};
// In screen pixels: how near a line must be to draw a box to it, and how far a press must go to be a drag.
const [REACH, SLACK] = [6, 3];
const KEY_PAUSE = 200;
/** @param {number} length */
const shown = (length) => Number(length.toFixed(1));

/**
 * Where boxes have been put, until the file has been read again and says the same.
 * @param {string} name
 * @param {LayoutView} layout
 */
function useMoves(name, layout) {
  const [places, setPlaces] = useState(/** @type {Record<string, Rect | undefined>} */ ({}));
  /** @type {{ layout: LayoutView, was: Record<string, Value>, timers: Record<string, number | undefined>, busy: number }} */
  const own = useRef({ layout, was: {}, timers: {}, busy: 0 }).current;
  own.layout = layout;
  useLayoutEffect(() => {
    if (own.busy) return;
    own.was = {};
    setPlaces({});
  }, [layout]);

  /** @param {Box} box @param {Rect} at */
  function put(box, at, pause = 0) {
    setPlaces((last) => ({ ...last, [box.name]: at }));
    own.was[box.name] ??= box.values.at;
    if (own.timers[box.name]) clearTimeout(own.timers[box.name]);
    else own.busy += 1;
    own.timers[box.name] = setTimeout(() => {
      own.timers[box.name] = undefined;
      const asked = { layout: name, box: box.name, key: "at", value: at.map(String), isWhole: !pause };
      /** @param {Changes["set-box"]} answer */
      const done = ({ value }) => {
        own.was[box.name] = value;
        remember(own.layout.boxes.find((one) => one.name === box.name)?.values ?? {}, "at", value);
      };
      change("set-box", () => ({ ...asked, was: own.was[box.name] }), done)
        .catch(tellRefusal)
        .finally(() => Object.assign(own, { busy: own.busy - 1 }));
    }, pause);
  }
  return { places, put };
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {LayoutView} props.layout
 * @param {DesignView | null} props.design
 * @param {string} [props.selected]
 * @param {{ snaps: boolean, lines: boolean }} props.options
 * @param {(box?: string) => void} props.onSelect
 * @param {(box: Box) => void} props.onRemove
 */
export function Canvas({ name, layout, design, selected, options, onSelect, onRemove }) {
  const { places, put } = useMoves(name, layout);
  const [drag, setDrag] = useState(/** @type {(Dragged & { name: string }) | null} */ (null));
  /** @type {{ current: HTMLElement }} */
  const sheet = useRef();
  const { bleed } = layout;
  const [wide, tall] = [layout.width + 2 * bleed, layout.height + 2 * bleed];
  const drawn = design?.drawn;
  // A box whose text does not fit is not drawn, but must still be there to enlarge.
  const boxes = layout.boxes.flatMap((box) => {
    const rect = (drag?.name === box.name && drag.at) || places[box.name] || box.at || drawn?.[box.name]?.at;
    return rect && (!drawn || box.name in drawn || box.name === selected) ? [{ ...box, rect }] : [];
  });
  const chosen = boxes.find((box) => box.name === selected);
  /** @param {Box} box */
  const isFree = (box) => canEdit() && Boolean(box.at);
  /** @param {Rect} rect */
  const placed = ([left, top, width, height]) =>
    `left:${((left + bleed) / wide) * 100}%;top:${((top + bleed) / tall) * 100}%;` +
    `width:${(width / wide) * 100}%;height:${(height / tall) * 100}%;`;

  /**
   * The topmost box under the pointer; or the chosen one, if that is there and is not some large background.
   * @param {PointerEvent} event
   */
  function boxAt(event) {
    const names = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((element) => element.getAttribute("data-box"));
    const under = boxes.filter((box) => names.includes(box.name));
    /** @param {Placed} box */
    const area = (box) => box.rect[2] * box.rect[3];
    const top = under.at(-1);
    return { top, held: top && chosen && under.includes(chosen) && area(chosen) < 3 * area(top) ? chosen : top };
  }

  /** @param {On<HTMLElement, PointerEvent>} down */
  function onPointerDown(down) {
    if (down.button) return;
    const grip = down.target.dataset.grip?.split(",").map(Number);
    const { top, held } = grip ? { top: chosen, held: chosen } : boxAt(down);
    if (down.pointerType === "mouse") down.preventDefault();
    onSelect(held?.name);
    if (!held || !isFree(held)) return;
    const scale = wide / sheet.current.getBoundingClientRect().width;
    const start = held.rect;
    const others = boxes.filter((box) => box !== held && !box.rotate).map((box) => box.rect);
    const lines = targets(layout, others);
    const ended = new AbortController();
    /** @type {Dragged | null} */
    let result = null;
    /**
     * @template {keyof WindowEventMap} Type
     * @param {Type} type
     * @param {(event: WindowEventMap[Type]) => unknown} listener
     */
    const on = (type, listener) => addEventListener(type, listener, { signal: ended.signal, capture: true });
    const end = () => {
      ended.abort();
      setDrag(null);
    };
    on("pointermove", (event) => {
      let by = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!result && Math.hypot(...by) < SLACK) return;
      if (event.shiftKey && !grip) by = Math.abs(by[0]) > Math.abs(by[1]) ? [by[0], 0] : [0, by[1]];
      by = by.map((pixels) => pixels * scale);
      const reach = options.snaps && !event.altKey ? REACH * scale : 0;
      const rules = { lines, reach, rotate: held.rotate, keepsShape: event.shiftKey !== (held.shape !== "rectangle") };
      result = grip ? resized(start, by, grip, rules) : moved(start, by, rules);
      setDrag({ name: held.name, ...result });
    });
    on("pointerup", () => {
      if (!result) onSelect(top?.name);
      else if (String(result.at) !== String(start)) put(held, result.at);
      end();
    });
    on("pointercancel", end);
    on("keydown", (event) => event.key === "Escape" && end());
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!chosen) return;
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") onSelect();
    else if (arrow && isFree(chosen))
      put(chosen, nudged(chosen.rect, arrow.axis, arrow.way * (event.altKey ? 0.1 : 0.5), event.shiftKey), KEY_PAUSE);
    else if (["Delete", "Backspace"].includes(event.key) && canEdit()) onRemove(chosen);
    else return;
    event.preventDefault();
  }

  /**
   * Until the card has been typeset again, a moved box carries its piece of the last picture with it.
   * @param {Placed} box
   */
  function carried(box) {
    const [at, from] = [box.rect, drawn?.[box.name]?.at];
    if (!from || box.rotate || !design?.src) return null;
    /** @param {number} number */
    const differs = (number) => Math.abs(at[number] - from[number]) > 0.05;
    if (differs(2) || differs(3) || !(differs(0) || differs(1))) return null;
    const style = `width:${(wide / at[2]) * 100}%;left:${(-(from[0] + bleed) / at[2]) * 100}%;top:${(-(from[1] + bleed) / at[3]) * 100}%`;
    return html`<span class="carried"><img src=${design.src} alt="" style=${style} /></span>`;
  }

  /** @param {Box} box */
  const trouble = (box) => design?.notes.find((note) => note.box === box.name)?.severity ?? "";
  /** @param {Placed} box */
  const frame = (box) => `${placed(box.rect)}rotate:${box.rotate}deg`;
  const [left, top, width, height] = chosen?.rect.map(shown) ?? [];
  const outside = `M${-bleed},${-bleed}h${wide}v${tall}h${-wide}zM${layout.trim.join(" ")}z`;
  const [across, down] = drag?.guides ?? [];
  return html`
    <div class="room" onPointerDown=${onPointerDown}>
      <div class="fitted sheet ${drag ? "is-dragging" : ""}" ref=${sheet} style="--shape:${wide / tall}">
        ${design?.src && html`<img src=${design.src} alt=${design.name} draggable=${false} />`}
        ${boxes.map((box) => html`<div key=${box.name} class="box ${box.shape} ${trouble(box)}" data-box=${box.name} data-name=${box.name} style=${frame(box)} />`)}
        <svg viewBox="${-bleed} ${-bleed} ${wide} ${tall}" aria-hidden="true">
          <path class="bleed ${options.lines ? "" : "is-cut"}" d=${outside} />
          ${options.lines && html`<polygon class="trim" points=${layout.trim.join(" ")} /><polygon class="safe" points=${layout.safe.join(" ")} />`}
          ${across !== undefined && html`<path class="guide" d="M${across},${-bleed}v${tall}" />`}
          ${down !== undefined && html`<path class="guide" d="M${-bleed},${down}h${wide}" />`}
        </svg>
        ${
          chosen &&
          html`
            <div id="chosen-box" class="chosen ${chosen.shape} ${isFree(chosen) ? "is-free" : ""}" style=${frame(chosen)} tabindex="0" role="application"
              aria-label="Box ${chosen.name}" aria-describedby="canvas-keys" onKeyDown=${onKeyDown}>
              ${carried(chosen)}
              ${isFree(chosen) && GRIPS.map(([x, y]) => html`<span class="grip" data-grip="${x},${y}" style="--x:${x};--y:${y}" />`)}
            </div>
            <output class="readout" style=${placed([left + width / 2, top + height, 0, 0])}>
              <span>${left}, ${top} · ${width} × ${height} mm</span>
            </output>
          `
        }
      </div>
    </div>
  `;
}
