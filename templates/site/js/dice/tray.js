// Draws the dice and cards of a throw.
/** @import { Handful, Landed } from "./model.js" */
const { decks, dice, outlines, words } = require("data/throws");
const { hrefOf } = require("../addresses.js");
const { element } = require("../core.js");
const { fill, localNumber } = require("../wording.js");
const { Refusal } = require("./limits.js");

const SVG = "http://www.w3.org/2000/svg";
const MARKS = /** @type {const} */ (["counted", "exploded", "rerolled", "dropped"]);

/** One of the texts about throws, in the game's language. @param {string} key @param {Record<string, string>} values */
const say = (key, values = {}) => fill(words[key], values);

/** @param {number} number */
const written = (number) => localNumber(String(number).replace("-", "−"));

/** @param {number} sides */
function outline(sides) {
  const [drawing, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  drawing.setAttribute("viewBox", "0 0 100 100");
  path.setAttribute("d", outlines[sides] ?? outlines[6]);
  drawing.append(path);
  return drawing;
}

/** A numbered die has the outline of its size, and any other is a tile. @param {Landed} landed */
function face({ sort: { kind, text, faces }, side }) {
  const { number, symbols } = faces[side];
  const own = kind === "custom" ? dice[text] : undefined;
  if (own) {
    // This HTML was escaped when the site was built.
    const node = element("span", { className: "die tile", innerHTML: own.faces[side].html });
    if (own.colour) Object.assign(node.style, { backgroundColor: own.colour, color: own.ink });
    return { node, label: `${own.name}: ${own.faces[side].label}` };
  }
  const marks = [...(number === null ? [] : [written(number)]), ...symbols].join(" ");
  if (kind === "custom") {
    return { node: element("span", { className: "die tile" }, marks), label: marks || say("throw-blank") };
  }
  const sides = text ? 6 : faces.length;
  const shown = element("b", {}, text === "f" ? ["−", "", "+"][side] : marks);
  const node = element("span", { className: `die d${sides}${marks.length > 2 ? " long" : ""}` }, outline(sides), shown);
  return { node, label: `d${text.toUpperCase() || sides}: ${marks}` };
}

/** A die or a card, followed by the dice that were thrown because of it. @param {Landed} landed @returns {Element[]} */
function drawn(landed) {
  const marks = MARKS.filter((mark) => landed[mark] && !(mark === "counted" && landed.dropped));
  const notes = marks.map((mark) => say(`throw-${mark}`));
  const card = landed.sort.kind === "draw" && decks[landed.sort.text]?.[landed.side];
  if (card) {
    const spoken = element("span", { className: "spoken" }, notes.map((note) => `, ${note}`).join(""));
    const className = ["ref die tile", ...marks].join(" ");
    return [element("a", { className, href: hrefOf(card.path) }, card.name, spoken)];
  }
  const { node, label } = face(landed);
  node.classList.add(...marks);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", [label, ...notes].join(", "));
  return [node, ...landed.followers.flatMap(drawn)];
}

/** A row of dice for each handful. @param {Handful[]} handfuls @param {(name: string) => string} labelOf */
function diceRows(handfuls, labelOf = () => "") {
  return handfuls.map(({ name, groups }) => {
    const label = labelOf(name) ? [element("p", { className: "kicker" }, labelOf(name))] : [];
    const shown = groups.map((group) => element("span", { className: "dice" }, ...group.flatMap(drawn)));
    return element("div", { className: "handful" }, ...label, ...shown);
  });
}

/**
 * What `make` gives, or else why the dice cannot be thrown.
 * @param {() => import("./model.js").Shown} make
 * @returns {import("./model.js").Shown}
 */
function orProblem(make) {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { nodes: [element("p", { className: "problem" }, say(error.message))] };
  }
}

module.exports = { diceRows, orProblem, say, written };
