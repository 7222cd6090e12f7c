// Exact distributions of the replies to questions about dice. model.d.ts says what groups, strands and hands are.
/** @import { Asked, Face, Reply } from "./model.js" */
const { spend } = require("./limits.js");

/** @typedef {{ replies: Reply[], weight: bigint }} Row A reply to each of some questions, and its weight. */

/**
 * Adds weight to the row that has these replies.
 * @param {Map<string | number, Row>} rows
 * @param {Reply[]} replies
 * @param {bigint} weight
 */
function add(rows, replies, weight) {
  const key = replies.length === 1 && typeof replies[0] === "number" ? replies[0] : replies.join("|");
  const known = rows.get(key);
  if (known) known.weight += weight;
  else rows.set(key, { replies, weight });
}

/** @param {Asked} question */
const groupsOf = (question) => question.strands.map((strand) => strand.group);

/**
 * Answers the questions for one die, then merges in one die after another.
 * @param {Asked[]} questions
 * @returns {Row[]}
 */
function dieByDie(questions) {
  const cost = questions.reduce((sum, question) => sum + (Array.isArray(question.zero) ? 6 : 1), 0);
  let rows = [{ replies: questions.map((question) => question.zero), weight: 1n }];
  for (const group of new Set(questions.flatMap(groupsOf))) {
    /** @type {Map<string | number, Row>} */
    const die = new Map();
    spend(group.outcomes.length * cost);
    for (const { hands, weight } of group.outcomes) {
      const replies = questions.map((question) =>
        question.one(question.strands.flatMap((strand) => (strand.group === group ? hands[strand.stage] : []))),
      );
      add(die, replies, weight);
    }
    for (let rolled = 0; rolled < group.count; rolled++) {
      spend(rows.length * die.size * (cost + (rolled >> 5)));
      /** @type {Map<string | number, Row>} */
      const next = new Map();
      for (const more of die.values()) {
        for (const { replies, weight } of rows) {
          const joined = questions.map((question, at) => question.join(replies[at], more.replies[at]));
          add(next, joined, weight * more.weight);
        }
      }
      rows = [...next.values()];
    }
  }
  return rows.map(({ replies, weight }) => ({
    replies: replies.map((reply, at) => questions[at].finish?.(reply) ?? reply),
    weight,
  }));
}

/**
 * A lone question about kept dice: settles how many of each group show each number, starting from the kept end.
 * @param {Asked["strands"]} strands
 * @param {NonNullable<Asked["kept"]>} kept
 * @returns {Row[]}
 */
function sweep(strands, { question, fromTop, count }) {
  const counts = strands.map(({ group }) => group.count);
  const size = counts.reduce((sum, one) => sum + one);
  const keptCount = count(size);
  const weights = strands.map(({ group, stage }) => {
    /** @type {Map<number, { face: Face, weight: bigint }>} */
    const byNumber = new Map();
    for (const { hands, weight } of group.outcomes) {
      const [face] = hands[stage];
      const number = Number(face.number);
      byNumber.set(number, { face, weight: weight + (byNumber.get(number)?.weight ?? 0n) });
    }
    return byNumber;
  });
  // For each group, the weight of the numbers that have not been settled yet.
  const open = weights.map((byNumber) => [...byNumber.values()].reduce((sum, { weight }) => sum + weight, 0n));
  const numbers = [...new Set(weights.flatMap((byNumber) => [...byNumber.keys()]))];
  /** @type {Map<string | number, Row>} */
  const done = new Map();
  /** @type {Map<string, { left: number[], seen: number, rows: Map<string | number, Row> }>} */
  let states = new Map();
  states.set("", { left: counts, seen: 0, rows: new Map([[0, { replies: [question.zero], weight: 1n }]]) });
  for (const number of numbers.sort((a, b) => (fromTop ? b - a : a - b))) {
    for (const [group, byNumber] of weights.entries()) {
      const side = byNumber.get(number);
      if (!side?.weight) continue;
      open[group] -= side.weight;
      /** @type {typeof states} */
      const next = new Map();
      for (const { left, seen, rows } of states.values()) {
        let orders = 1n;
        for (let shown = 0; shown <= left[group]; shown++) {
          if (shown) orders = (orders * side.weight * BigInt(left[group] - shown + 1)) / BigInt(shown);
          if (!open[group] && shown < left[group]) continue;
          spend(8 + rows.size * (1 + (size >> 5)));
          const after = left.map((dice, at) => (at === group ? dice - shown : dice));
          const gain = question.one(Array(Math.max(0, Math.min(shown, keptCount - seen))).fill(side.face));
          let into = done;
          let ways = orders;
          // Once the last kept die has settled, the others can show anything that is left.
          if (seen + shown >= keptCount) ways = after.reduce((all, dice, at) => all * open[at] ** BigInt(dice), ways);
          else {
            const state = next.get(`${after}`) ?? { left: after, seen: seen + shown, rows: new Map() };
            next.set(`${after}`, state);
            into = state.rows;
          }
          for (const { replies, weight } of ways ? rows.values() : []) {
            add(into, [question.join(Number(replies[0]), gain)], weight * ways);
          }
        }
      }
      states = next;
    }
  }
  return [...done.values()];
}

/** Every set of replies to questions that share dice, by the quicker method where it applies. @param {Asked[]} questions */
function distribution(questions) {
  const [{ kept, strands }] = questions;
  const canSweep =
    kept &&
    questions.length === 1 &&
    new Set(groupsOf(questions[0])).size === strands.length &&
    strands.every(({ group, stage }) => group.outcomes.every(({ hands }) => hands[stage].length === 1));
  return canSweep ? sweep(strands, kept) : dieByDie(questions);
}

/**
 * Calls `visit` with the weight of every possible set of replies, having put each reply in its question's slot.
 * @param {Asked[]} questions
 * @param {Reply[]} slots
 * @param {number} cost The steps that one visit takes.
 * @param {(weight: bigint) => void} visit
 */
function everyCase(questions, slots, cost, visit) {
  /** Questions that share dice are answered together. @type {Asked[][]} */
  let clusters = [];
  for (const question of questions) {
    /** @param {Asked[]} cluster */
    const shares = (cluster) => cluster.flatMap(groupsOf).some((group) => groupsOf(question).includes(group));
    clusters = [...clusters.filter((one) => !shares(one)), [...clusters.filter(shares).flat(), question]];
  }
  const tables = clusters.map(distribution);
  spend(tables.reduce((cases, rows) => cases * rows.length, cost));
  /** @param {number} depth @param {bigint} ways */
  const fill = (depth, ways) => {
    if (depth === tables.length) return visit(ways);
    for (const { replies, weight } of tables[depth]) {
      for (let at = 0; at < replies.length; at++) slots[clusters[depth][at].slot] = replies[at];
      fill(depth + 1, ways * weight);
    }
  };
  fill(0, 1n);
}

module.exports = { everyCase };
