// Throws the dice of an expression once. docs/reference/dice.md says what each term means.
/** @import { FaceData, Term } from "../types.js" */
/** @import { Die, Handful, Landed, Sort } from "./model.js" */
const { decks } = require("data/throws");
const { randomBelow } = require("../random.js");
const {
  DieFace,
  asId,
  highestFirst,
  matchKey,
  matchingSets,
  numberedFaces,
  numbersOn,
  totalOf,
} = require("./faces.js");
const { LARGEST, Refusal } = require("./limits.js");
const { OPERATIONS, QUESTIONS } = require("./operations.js");

const MOST_DICE = 5000;

/** @param {unknown} condition @returns {asserts condition} */
function needs(condition) {
  if (!condition) throw new Refusal("throw-not-here");
}

/** @param {FaceData} face @param {Sort} sort @param {Landed[]} landed @returns {Die} */
const showing = ({ number, symbols }, sort, landed) => ({ ...new DieFace(number, symbols), sort, landed });

/** @param {Die[]} dice @param {"counted" | "dropped"} mark */
function markAs(dice, mark) {
  for (const landed of dice.flatMap((die) => die.landed)) landed[mark] = true;
}

/** Dice that have only symbols cannot be added up or compared. @param {Die[]} pool */
function needsNumbers(pool) {
  needs(!pool.length || pool.some((die) => die.number !== null || numbersOn(die.sort.faces).length));
}

/**
 * The dice that a question counted, to be picked out. The pool is in order, from the highest.
 * @type {Record<string, ((pool: Die[], text: string, setting: number) => Die[]) | undefined>}
 */
const COUNTED = {
  cs: (pool, test, target) => pool.filter(({ number }) => number !== null && OPERATIONS[test](number, target)),
  symbol: (pool, symbol) => pool.filter((die) => die.symbols.includes(symbol)),
  highest: (pool) => withNumbers(pool).slice(0, 1),
  lowest: (pool) => withNumbers(pool).slice(-1),
  nth: (pool, _, place) => withNumbers(pool).slice(place - 1, place),
  matches: (pool) => matchingSets(pool).sort((one, other) => other.length - one.length)[0] ?? [],
  sets: (pool, _, size) => matchingSets(pool).flatMap((set) => (set.length >= size ? set : [])),
};

/** @param {Die[]} pool */
const withNumbers = (pool) => pool.filter((die) => die.number !== null);

/** @param {Die[]} pool */
const sorted = (pool) => pool.toSorted(highestFirst);

class Throw {
  /** Every die that was thrown, by the name that it was thrown under. @type {Handful[]} */
  handfuls = [];
  /** The value of each name that has been used. A name is thrown once. @type {Map<string, number | Die[]>} */
  known = new Map();
  /** The names that are being worked out, innermost last. @type {string[]} */
  names = [];
  /** Whether the dice that a question counts are picked out. */
  marksCounted = true;
  diceThrown = 0;

  /** @param {Record<string, Term>} named The roll's `let` names and its inputs. */
  constructor(named = {}) {
    this.named = named;
  }

  /** A pool counts as its total. @param {Term} term */
  number(term) {
    return this.asNumber(this.value(term));
  }

  /** @param {number | Die[]} value */
  asNumber(value) {
    if (typeof value === "number") return value;
    needsNumbers(value);
    return totalOf(value);
  }

  /** @param {Term} term */
  pool(term) {
    const value = this.value(term);
    needs(typeof value !== "number");
    return value;
  }

  /** @param {Term} term @returns {number | Die[]} */
  value(term) {
    if (typeof term === "number") return term;
    const { kind, text, args, faces } = term;
    if (kind === "name") return this.valueCalled(text);
    if (kind in OPERATIONS) return this.operated(kind, args);
    if (kind === "draw") return this.drawn(this.number(args[0]), text);
    if (faces) return this.rolled(this.number(args[0]), { kind: "custom", text, faces });
    if (kind === "dice") {
      const [count, sides] = args.map((arg) => this.number(arg));
      needs(sides >= 1 && sides <= 10_000);
      return this.rolled(count, { kind, text, faces: numberedFaces(text, sides) });
    }
    const pool = this.pool(args[0]);
    if (kind === "field") return this.field(pool, text);
    if (kind === "cancel") return this.cancelled(pool, this.pool(args[1]));
    if (kind === "paired") return this.paired(text, pool, this.pool(args[1]));
    const setting = args.length > 1 ? this.number(args[1]) : 0;
    if (kind in QUESTIONS) return this.asked(kind, text, pool, setting);
    if (/^[kd][hl]$/.test(kind)) return this.kept(kind, pool, setting);
    if (kind[0] === "!") return pool.flatMap((die) => this.exploded(die, kind === "!!", text, setting));
    return pool.map((die) => this.rerolled(die, kind, text, setting));
  }

  /** @param {string} name */
  valueCalled(name) {
    this.names.push(name);
    const value = this.known.get(name) ?? this.value(this.named[name]);
    this.names.pop();
    this.known.set(name, value);
    return value;
  }

  /** Pools that are added make one pool. Anything else is arithmetic. @param {string} kind @param {Term[]} args */
  operated(kind, args) {
    const values = args.map((arg) => this.value(arg));
    if (kind === "+" && values.every((value) => Array.isArray(value))) return values.flat();
    const result = Number(OPERATIONS[kind](...values.map((value) => this.asNumber(value))));
    needs(Math.abs(result) <= LARGEST);
    return result || 0; // Never −0.
  }

  /** @param {Sort} sort @param {number} side @returns {Die} */
  land(sort, side = randomBelow(sort.faces.length)) {
    if (++this.diceThrown > MOST_DICE) throw new Refusal("throw-too-many");
    return showing(sort.faces[side], sort, [{ sort, side, followers: [] }]);
  }

  /** Throws a die of the same sort, and lays it beside this one. @param {Die} die */
  another(die) {
    const next = this.land(die.sort);
    die.landed[0].followers.push(...next.landed);
    return next;
  }

  /** Adds new dice to the handful of the name that is being worked out. @param {Die[]} dice */
  shown(dice) {
    const name = this.names.at(-1) ?? "";
    const landed = dice.flatMap((die) => die.landed);
    const handful = this.handfuls.find((one) => one.name === name);
    if (handful) handful.groups.push(landed);
    else this.handfuls.push({ name, groups: [landed] });
    return dice;
  }

  /** @param {number} count @param {Sort} sort */
  rolled(count, sort) {
    needs(count >= 0 && sort.faces.length);
    if (count > MOST_DICE) throw new Refusal("throw-too-many");
    return this.shown(Array.from({ length: count }, () => this.land(sort)));
  }

  /** Deals from the whole deck, without putting any back. @param {number} count @param {string} deck */
  drawn(count, deck) {
    const cards = decks[deck] ?? [];
    const left = cards.flatMap((card, side) => Array(card.copies).fill(side));
    needs(count >= 0 && count <= left.length);
    /** @type {Sort} */
    const sort = { kind: "draw", text: deck, faces: cards };
    return this.shown(
      Array.from({ length: count }, () => this.land(sort, left.splice(randomBelow(left.length), 1)[0])),
    );
  }

  /** The cards that have this field, each with its value as its number. @param {Die[]} hand @param {string} name */
  field(hand, name) {
    return hand.flatMap(({ sort, symbols, landed }) => {
      const number = decks[sort.text]?.[landed[0].side].fields[asId(name)];
      return number === undefined ? [] : [showing({ number, symbols }, sort, landed)];
    });
  }

  /** @param {string} kind @param {string} text @param {Die[]} pool @param {number} setting */
  asked(kind, text, pool, setting) {
    if (!["size", "symbol", "matches", "sets"].includes(kind)) needsNumbers(pool);
    if (kind === "nth" || kind === "sets") needs(setting > 0);
    const inOrder = sorted(pool);
    if (this.marksCounted) markAs(COUNTED[kind]?.(inOrder, text, setting) ?? [], "counted");
    const answer = QUESTIONS[kind](text, setting).one(inOrder);
    return Number.isFinite(answer) ? answer : 0; // The highest or lowest of no dice.
  }

  /** @param {string} kind kh, kl, dh or dl. @param {Die[]} pool @param {number} number */
  kept(kind, pool, number) {
    needs(number >= 0 && pool.every((die) => die.number !== null));
    const fromItsEnd = kind[1] === "h" ? sorted(pool) : sorted(pool).reverse();
    const [named, others] = [fromItsEnd.slice(0, number), fromItsEnd.slice(number)];
    markAs(kind[0] === "k" ? others : named, "dropped");
    return kind[0] === "k" ? named : others;
  }

  /** @param {Die[]} pool @param {Die[]} less */
  cancelled(pool, less) {
    return matchingSets(pool).flatMap((set) => {
      const lost = less.filter((die) => matchKey(die) === matchKey(set[0])).length;
      markAs(set.slice(0, lost), "dropped");
      return set.slice(lost);
    });
  }

  /** How many of our dice meet the test against theirs, highest to highest. @param {string} test @param {Die[][]} sides */
  paired(test, ...sides) {
    for (const side of sides) needsNumbers(side);
    const theirs = numbersOn(sorted(sides[1]));
    const winners = withNumbers(sorted(sides[0])).filter(
      (die, at) => at < theirs.length && OPERATIONS[test](Number(die.number), theirs[at]),
    );
    if (this.marksCounted) markAs(winners, "counted");
    return winners.length;
  }

  /** @param {Die} die @param {string} kind ro, rr or `ro symbol`. @param {string} text @param {number} target */
  rerolled(die, kind, text, target) {
    /** @param {FaceData} face */
    const isRerolled = ({ number, symbols }) =>
      kind === "ro symbol" ? symbols.includes(text) : number !== null && OPERATIONS[text](number, target);
    needs(kind !== "rr" || !die.sort.faces.every(isRerolled));
    let latest = die;
    while (isRerolled(latest) && (kind === "rr" || latest === die)) {
      latest.landed[0].rerolled = true;
      latest = this.another(latest);
    }
    return latest;
  }

  /**
   * A die and those that it adds. Unlike the odds, a throw follows an explosion to its end.
   * @param {Die} die
   * @param {boolean} intoOne Whether the rolls add up to a single die.
   * @param {string} test The comparison of `explode(...)`. Without one, the highest face explodes.
   * @param {number} target
   */
  exploded(die, intoOne, test, target) {
    const { faces } = die.sort;
    const top = Math.max(...numbersOn(faces));
    /** @param {FaceData} face */
    const explodes = ({ number }) => (test ? OPERATIONS[test](Number(number), target) : number === top);
    needs(faces.every((face) => face.number !== null && !face.symbols.length) && !faces.every(explodes));
    const rolls = [die];
    for (let latest = die; explodes(latest); rolls.push(latest)) {
      latest.landed[0].exploded = true;
      latest = this.another(latest);
    }
    const landed = rolls.flatMap((one) => one.landed);
    return intoOne ? [showing({ number: totalOf(rolls), symbols: [] }, die.sort, landed)] : rolls;
  }
}

module.exports = { Throw };
