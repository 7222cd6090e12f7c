// Reads a roll's terms into questions about dice, and steps that work out every other value from the replies.
// A term's value is a number, a pool, or the slot that will hold a number in each case.
/** @import { FaceData, Term } from "../types.js" */
/** @import { Asked, Cancelled, End, Face, Group, Kept, Pool, Question, Reply, Slot, Strand } from "./model.js" */
const {
  DieFace,
  atEnd,
  highestFirst,
  matchKey,
  matchingSets,
  numberedFaces,
  numbersOn,
  totalOf,
} = require("./faces.js");
const { LARGEST, Refusal, needs, spend } = require("./limits.js");
const { OPERATIONS, QUESTIONS } = require("./operations.js");

/** @typedef {number | Slot<number>} Amount */

/** @param {Pool} pool @returns {Strand[]} */
const strandsOf = (pool) => pool.flatMap((part) => ("group" in part ? [part] : strandsOf(part.pool)));

/** Whether none of its dice have been kept, dropped or cancelled. @param {Pool} pool @returns {pool is Strand[]} */
const isLoose = (pool) => pool.every((part) => "group" in part);

/** @param {Pool} pool */
function needsNumbers(pool) {
  needs(strandsOf(pool).some(({ group }) => numbersOn(group.faces).length));
}

/** @param {Kept} kept @param {Face[]} faces */
const keptFaces = ({ count, fromTop }, faces) => atEnd(faces, { fromTop, most: count(faces.length) });

/**
 * The question whose reply is the faces themselves, or as many at one end as can matter.
 * @param {End} end
 * @returns {Question<Face[]>}
 */
function whichFaces(end = { fromTop: true, most: Infinity }) {
  /** @param {Face[]} faces */
  const one = (faces) => atEnd(faces.sort(highestFirst), end);
  return { zero: [], one, join: (a, b) => one(a.concat(b)) };
}

/** @param {number} count @param {FaceData[]} sides @returns {Strand} */
function rolled(count, sides) {
  needs(count >= 0 && count <= 1000);
  spend(sides.length);
  const faces = sides.map(({ number, symbols }) => new DieFace(number, symbols));
  return { group: { count, faces, outcomes: faces.map((face) => ({ hands: [[face]], weight: 1n })) }, stage: 0 };
}

/** @param {string} kind kh, kl, dh or dl. @param {Pool} pool @param {number} number @returns {Kept} */
function keptOrDropped(kind, pool, number) {
  needs(number >= 0 && strandsOf(pool).every(({ group }) => group.faces.every((face) => face.number !== null)));
  const keeps = kind[0] === "k";
  return {
    pool,
    count: (size) => (keeps ? Math.min(number, size) : Math.max(size - number, 0)),
    fromTop: kind === "kh" || kind === "dl",
    most: keeps ? number : Infinity,
  };
}

class Reader {
  /** The value of each name that has been read. @type {Map<string, Amount | Pool>} */
  known = new Map();
  /** @type {Reply[]} */
  slots = [];
  /** @type {Asked[]} */
  questions = [];
  /** In each case, these fill the slots that the questions do not. @type {(() => void)[]} */
  steps = [];
  explodes = false;

  /**
   * @param {Record<string, Term>} named The roll's `let` names and its inputs.
   * @param {number} leastRolls How far an explosion is followed, at the least.
   */
  constructor(named, leastRolls = 2) {
    this.named = named;
    this.leastRolls = leastRolls;
  }

  /** @template {Reply} T @param {T | Slot<T>} value @returns {Slot<T>} */
  inSlot(value) {
    return typeof value === "object" && "slot" in value ? value : { slot: this.slots.push(value) - 1 };
  }

  /**
   * A value that follows from others, in each case that is visited.
   * @template {Reply[]} Given
   * @template {Reply} Made
   * @param {{ [At in keyof Given]: Slot<Given[At]> }} operands
   * @param {(...given: Given) => Made} operation
   * @returns {Slot<Made>}
   */
  derived(operands, operation) {
    const { slots } = this;
    const slot = slots.push(0) - 1;
    this.steps.push(() => {
      slots[slot] = operation(.../** @type {Given} */ (operands.map((operand) => slots[operand.slot])));
    });
    return { slot };
  }

  /** Puts a question to some dice, and gives the position of its slot. @param {Strand[]} strands @param {Question} question */
  put(strands, question) {
    const slot = this.slots.push(0) - 1;
    this.questions.push({ ...question, slot, strands });
    return { slot };
  }

  /** A pool counts as its total. @param {Amount | Pool} value @returns {Amount} */
  asAmount(value) {
    return Array.isArray(value) ? this.ask("total", "", value) : value;
  }

  /** @param {Term} term */
  amount(term) {
    return this.asAmount(this.value(term));
  }

  /** A number that no dice affect. @param {Term} term */
  fixed(term) {
    const value = this.amount(term);
    if (typeof value !== "number") throw new Refusal();
    return value;
  }

  /** @param {Term} term */
  pool(term) {
    const value = this.value(term);
    if (!Array.isArray(value)) throw new Refusal();
    return value;
  }

  /** @param {Term} term @returns {Amount | Pool} */
  value(term) {
    if (typeof term === "number") return term;
    const { kind, text, args, faces } = term;
    if (kind === "name") {
      const value = this.known.get(text) ?? this.value(this.named[text]);
      this.known.set(text, value);
      return value;
    }
    if (kind in OPERATIONS) return this.operated(kind, args);
    if (faces) return [rolled(this.fixed(args[0]), faces)];
    if (kind === "dice") return [rolled(this.fixed(args[0]), numberedFaces(text, this.fixed(args[1])))];
    needs(kind !== "draw" && kind !== "field");
    const pool = this.pool(args[0]);
    if (kind in QUESTIONS) return this.ask(kind, text, pool, args.length > 1 ? this.amount(args[1]) : 0);
    if (kind === "cancel") return [{ pool, less: this.pool(args[1]) }];
    if (kind === "paired") return this.paired(text, pool, this.pool(args[1]));
    const setting = args.length > 1 ? this.fixed(args[1]) : 0;
    if (/^[kd][hl]$/.test(kind)) return [keptOrDropped(kind, pool, setting)];
    if (!isLoose(pool)) throw new Refusal();
    return pool.map((strand) => this.rolledAgain(kind, text, strand, setting));
  }

  /** Pools that are added make one pool. Anything else is arithmetic. @param {string} kind @param {Term[]} args */
  operated(kind, args) {
    const values = args.map((arg) => this.value(arg));
    if (kind === "+" && values.every((value) => Array.isArray(value))) {
      needs(values.flat().length <= 50);
      return values.flat();
    }
    const operands = values.map((value) => this.asAmount(value));
    /** @param {number[]} numbers */
    const operate = (...numbers) => {
      const result = Number(OPERATIONS[kind](...numbers));
      needs(Math.abs(result) <= LARGEST);
      return result;
    };
    if (operands.every((one) => typeof one === "number")) return operate(...operands);
    const slots = operands.map((operand) => this.inSlot(operand));
    return this.derived(slots, operate);
  }

  /** How many of our dice meet the test against theirs, highest to highest. @param {string} test @param {Pool[]} sides */
  paired(test, ...sides) {
    for (const side of sides) needsNumbers(side);
    return this.derived([this.faces(sides[0]), this.faces(sides[1])], (ourFaces, theirFaces) => {
      const theirs = numbersOn(theirFaces);
      return numbersOn(ourFaces).filter((one, at) => at < theirs.length && OPERATIONS[test](one, theirs[at])).length;
    });
  }

  /**
   * A reroll or an explosion gives every die of a group one more stage.
   * @param {string} kind
   * @param {string} text A comparison, or a symbol.
   * @param {Strand} strand
   * @param {number} target
   * @returns {Strand}
   */
  rolledAgain(kind, text, { group, stage, exploded }, target) {
    // `explode(POOL >= 5)` is a `!` with a comparison, and is left to the build.
    needs(!exploded && !(kind === "!" && text));
    const top = Math.max(...numbersOn(group.faces));
    const explodes = kind[0] === "!";
    /** @param {Face} face */
    const isRolled = ({ number, symbols }) => {
      if (explodes) return number === top;
      return kind === "ro symbol" ? symbols.includes(text) : number !== null && OPERATIONS[text](number, target);
    };
    const fresh = explodes
      ? this.explosions(group, top, kind === "!!")
      : group.faces.filter((face) => kind !== "rr" || !isRolled(face)).map((face) => ({ hand: [face], ways: 1n }));
    const total = fresh.reduce((all, { ways }) => all + ways, 0n);
    needs(total);
    const rolledCount = group.outcomes.filter(({ hands }) => isRolled(hands[stage][0])).length;
    spend(10 * (group.outcomes.length + rolledCount * fresh.length));
    group.outcomes = group.outcomes.flatMap(({ hands, weight }) => {
      const next = isRolled(hands[stage][0]) ? fresh : [{ hand: hands[stage], ways: total }];
      return next.map(({ hand, ways }) => ({ hands: [...hands, hand], weight: weight * ways }));
    });
    return { group, stage: group.outcomes[0].hands.length - 1, exploded: explodes };
  }

  /**
   * The hands of a die that has just shown its top face, followed as far as dice/binding.py follows them.
   * @param {Group} group
   * @param {number} top
   * @param {boolean} intoOne Whether the rolls add up to a single die.
   */
  explosions({ count, faces }, top, intoOne) {
    const tops = faces.filter((face) => face.number === top);
    needs(top > 0 && tops.length < faces.length && faces.every((face) => face.number !== null && !face.symbols.length));
    const [all, high] = [BigInt(faces.length), BigInt(tops.length)];
    let rolls = BigInt(this.leastRolls);
    while (all ** rolls < 10n ** 9n * high ** rolls) needs(++rolls < 100);
    this.explodes ||= count > 0;
    /** @type {{ hand: Face[], ways: bigint }[]} */
    const hands = [];
    for (let before = 1n; before < rolls; before++) {
      spend(faces.length * Number(before));
      for (const last of faces.filter((face) => face.number !== top || before === rolls - 1n)) {
        const hand = [...Array(Number(before)).fill(tops[0]), last];
        const ways = high ** (before - 1n) * all ** (rolls - 1n - before);
        hands.push({ hand: intoOne ? [new DieFace(totalOf(hand))] : hand, ways });
      }
    }
    return hands;
  }

  /**
   * Asks one of QUESTIONS about a pool, die by die where that is possible.
   * @param {string} kind
   * @param {string} text
   * @param {Pool} pool
   * @param {Amount} setting
   * @returns {Slot<number>}
   */
  ask(kind, text, pool, setting = 0) {
    if (!["size", "symbol", "matches", "sets"].includes(kind)) needsNumbers(pool);
    // Which of two equal numbers was kept could change the count.
    if (kind === "symbol") needs(isLoose(pool));
    const question = typeof setting === "number" ? QUESTIONS[kind](text, setting) : undefined;
    let reply = question?.join ? this.askEachDie(question, pool) : undefined;
    if (!reply) {
      const end = kind === "nth" && typeof setting === "number" ? { fromTop: true, most: setting } : undefined;
      reply = this.derived([this.faces(pool, end), this.inSlot(setting)], (faces, given) =>
        QUESTIONS[kind](text, given).one(faces),
      );
    }
    if (kind !== "highest" && kind !== "lowest") return reply;
    return this.derived([reply], (number) => (Number.isFinite(number) ? number : 0));
  }

  /**
   * Gives nothing unless the pool is loose dice, or one keep or drop of them.
   * @param {Question<number>} question
   * @param {Pool} pool
   * @returns {Slot<number> | undefined}
   */
  askEachDie(question, pool) {
    const [kept] = pool;
    if (isLoose(pool)) return this.put(pool, question);
    if (pool.length > 1 || !("count" in kept) || !isLoose(kept.pool)) return undefined;
    /** @param {Face[]} faces */
    const finish = (faces) => question.one(keptFaces(kept, faces));
    return this.put(kept.pool, { ...whichFaces(kept), finish, kept: { ...kept, question } });
  }

  /**
   * The slot that will hold a pool's faces, in order.
   * @param {Pool} pool
   * @param {End} [end] The only faces that matter.
   * @returns {Slot<Face[]>}
   */
  faces(pool, end) {
    const loose = pool.filter((part) => "group" in part);
    const parts = pool.flatMap((part) => ("group" in part ? [] : [this.facesLeft(part)]));
    if (loose.length) parts.push(this.put(loose, whichFaces(end)));
    return parts.length === 1 ? parts[0] : this.derived(parts, (...lists) => lists.flat().sort(highestFirst));
  }

  /** @param {Kept | Cancelled} part @returns {Slot<Face[]>} */
  facesLeft(part) {
    if ("count" in part) return this.derived([this.faces(part.pool, part)], (faces) => keptFaces(part, faces));
    return this.derived([this.faces(part.pool), this.faces(part.less)], (ours, theirs) =>
      matchingSets(ours).flatMap((set) =>
        set.slice(theirs.filter((face) => matchKey(face) === matchKey(set[0])).length),
      ),
    );
  }
}

module.exports = { Reader };
