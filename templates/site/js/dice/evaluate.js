// Works out the odds of a roll that arrives already parsed.
/** @import { Mechanic, Repeat, Term } from "../types.js" */
/** @import { Odds } from "./model.js" */
const { everyCase } = require("./distribute.js");
const { Refusal, needs, resetSteps, spend } = require("./limits.js");
const { isWithin } = require("./operations.js");
const { Reader } = require("./reader.js");

/**
 * @param {Mechanic} roll
 * @param {Record<string, Term>} inputs
 * @param {number} leastRolls How far an explosion is followed, at the least.
 * @returns {Required<Odds>}
 */
function oddsOnce(roll, inputs, leastRolls) {
  const reader = new Reader({ ...roll.lets, ...inputs }, leastRolls);
  const scored = reader.inSlot(reader.amount(roll.score));
  const conditions = roll.first.map(({ when, outcome }) => ({ ...reader.inSlot(reader.amount(when)), outcome }));
  const { slots, steps, questions } = reader;
  /** @type {Required<Odds>} */
  const found = { total: 0n, scores: new Map(), outcomes: roll.bands.map(() => 0n), isCut: reader.explodes };
  const needsFaces = questions.some(({ zero, finish }) => Array.isArray(zero) && !finish);
  everyCase(questions, slots, 1 + steps.length / 4 + (needsFaces ? 10 : 0), (weight) => {
    for (const step of steps) step();
    const score = Number(slots[scored.slot]);
    found.scores.set(score, (found.scores.get(score) ?? 0n) + weight);
    if (!roll.bands.length) return;
    const outcome =
      conditions.find(({ slot }) => slots[slot])?.outcome ??
      roll.bands.findIndex((band) => band && isWithin(band, score));
    if (outcome < 0) throw new Refusal("odds-no-row");
    found.outcomes[outcome] += weight;
  });
  for (const weight of found.scores.values()) found.total += weight;
  return found;
}

/** Counts the outcomes that are possible, and whether the score varies. @param {Required<Odds>} odds */
const variety = ({ scores, outcomes }) => 2 * outcomes.filter(Boolean).length + Number(scores.size > 1);

/** @param {Mechanic} roll @param {Record<string, Term>} inputs */
function odds(roll, inputs) {
  resetSteps();
  const first = oddsOnce(roll, inputs, 2);
  if (!first.isCut || variety(first) > 2 * roll.bands.length) return first;
  // What reads as impossible may only need longer explosions.
  const longer = oddsOnce(roll, inputs, 50);
  return variety(longer) > variety(first) ? longer : first;
}

/**
 * The odds of a repeated roll within 0, 1, ... `most` rolls. Its outcomes are not cleared, and cleared.
 * @param {Mechanic} roll
 * @param {Repeat} repeat
 * @param {Record<string, Term>} inputs
 * @param {number} most
 * @returns {Odds[]}
 */
function repeatedOdds(roll, repeat, inputs, most) {
  // One step serves for every number of rolls, so it must not depend on that number.
  needs(!repeat.usesCount);
  const step = odds(roll, inputs);
  let counters = new Map([[new Reader(inputs).fixed(repeat.start), 1n]]);
  const curve = [];
  for (let made = 0, cleared = 0n, total = 1n; made <= most; made++, cleared *= step.total, total *= step.total) {
    /** @type {typeof counters} */
    const next = new Map();
    spend(counters.size * step.outcomes.length * (1 + made / 20));
    for (const [counter, weight] of counters) {
      if (counter <= 0) cleared += weight;
      for (const [outcome, ways] of counter > 0 ? step.outcomes.entries() : []) {
        const moved = counter + repeat.steps[outcome];
        if (ways) next.set(moved, (next.get(moved) ?? 0n) + weight * ways);
      }
    }
    counters = next;
    curve.push({ total, outcomes: [total - cleared, cleared], isCut: step.isCut && made > 0 });
  }
  return curve;
}

module.exports = { odds, repeatedOdds };
