// Where a box ends up when it is dragged. Lengths are in millimetres, and an axis is 0 for across or 1 for down.
/** @import { Outlines, Rect } from "./types.js" */

/** @typedef {{ own: number[], others: number[] }} Lines Those of the card and of other boxes, on one axis. */
/** @typedef {{ lines: Lines[], reach: number, rotate: number, keepsShape: boolean }} Rules */
/** @typedef {{ at: Rect, guides: (number | undefined)[] }} Dragged `guides` has the line that it met on each axis. */

const SMALLEST = 1;
/** @param {number} length */
const tidy = (length) => Math.round(length * 100) / 100;
/** @param {number} length */
const tenth = (length) => Math.round(length * 10) / 10;
/** @param {Rect} at @param {number} axis */
const linesOf = (at, axis) => [at[axis], at[axis] + at[axis + 2] / 2, at[axis] + at[axis + 2]];

/**
 * For each axis, the lines that draw a box to them: the card's middle, safe area and trim, and then other boxes.
 * @param {Outlines} layout
 * @param {Rect[]} others
 * @returns {Lines[]}
 */
export function targets(layout, others) {
  return [layout.width, layout.height].map((side, axis) => {
    const safe = layout.safe.map((point) => point[axis]);
    const own = [side / 2, Math.min(...safe), Math.max(...safe), 0, side, -layout.bleed, side + layout.bleed];
    return { own, others: others.flatMap((at) => linesOf(at, axis)) };
  });
}

/**
 * How far to go for one of `edges` to meet the nearest line within reach.
 * @param {number[]} edges
 * @param {number[]} lines
 * @param {number} reach
 */
function nearest(edges, lines, reach) {
  /** @type {{ by: number, line: number } | null} */
  let best = null;
  for (const line of lines) {
    for (const edge of edges) {
      if (Math.abs(line - edge) < (best ? Math.abs(best.by) - 0.02 : reach)) best = { by: line - edge, line };
    }
  }
  return best;
}

/**
 * The card's own lines win over those of boxes, of which there are many.
 * @param {number[]} edges
 * @param {Lines} lines
 * @param {number} reach
 */
const pull = (edges, { own, others }, reach) => nearest(edges, own, reach) ?? nearest(edges, others, reach);

/** @param {number[]} point @param {number} degrees */
export function turned([x, y], degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** @param {Rect} start @param {number[]} by @param {Rules} rules @returns {Dragged} */
export function moved(start, by, { lines, reach, rotate }) {
  /** @type {Rect} */
  const at = [...start];
  const guides = [0, 1].map((axis) => {
    if (!by[axis]) return undefined;
    const length = start[rotate % 180 ? 3 - axis : axis + 2];
    const middle = start[axis] + by[axis] + start[axis + 2] / 2;
    const edges = rotate % 90 ? [middle] : [middle, middle - length / 2, middle + length / 2];
    const met = pull(edges, lines[axis], reach);
    at[axis] = met ? tidy(start[axis] + by[axis] + met.by) : tenth(start[axis] + by[axis]);
    return met?.line;
  });
  return { at, guides };
}

/**
 * `grip` is -1, 0 or 1 on each axis. The opposite side stays where it is, even if the box is turned.
 * @param {Rect} start
 * @param {number[]} by
 * @param {number[]} grip
 * @param {Rules} rules
 * @returns {Dragged}
 */
export function resized(start, by, grip, { lines, reach, rotate, keepsShape }) {
  const local = turned(by, -rotate);
  const size = start.slice(2);
  const guides = [0, 1].map((axis) => {
    if (!grip[axis]) return undefined;
    const edge = start[axis] + (grip[axis] > 0 ? size[axis] : 0) + local[axis];
    const met = rotate || keepsShape ? null : pull([edge], lines[axis], reach);
    const length = size[axis] + grip[axis] * (local[axis] + (met?.by ?? 0));
    size[axis] = Math.max(SMALLEST, met ? tidy(length) : tenth(length));
    return met?.line;
  });
  if (keepsShape && grip[0] && grip[1]) size[1] = tidy((size[0] * start[3]) / start[2]);
  const shift = turned(
    [0, 1].map((axis) => (grip[axis] * (size[axis] - start[axis + 2])) / 2),
    rotate,
  );
  const corner = [0, 1].map((axis) => tidy(start[axis] + start[axis + 2] / 2 + shift[axis] - size[axis] / 2));
  return { at: [corner[0], corner[1], size[0], size[1]], guides };
}

/**
 * What an arrow key does: moves it, or changes its width or height.
 * @param {Rect} start
 * @param {number} axis
 * @param {number} by
 * @param {boolean} isResizing
 */
export function nudged(start, axis, by, isResizing) {
  const number = axis + (isResizing ? 2 : 0);
  const length = tidy(start[number] + by);
  return /** @type {Rect} */ (start.with(number, isResizing ? Math.max(SMALLEST, length) : length).map(tidy));
}
