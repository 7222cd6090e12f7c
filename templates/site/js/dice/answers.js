// The answers for any inputs to one of the game's rolls.
/** @import { Answer, Roll, Term } from "../types.js" */
const { rolls, words } = require("data/dice");
const { fill } = require("../wording.js");
const { odds, repeatedOdds } = require("./evaluate.js");
const { answer } = require("./figures.js");
const { Refusal } = require("./limits.js");
const { parsePool } = require("./pools.js");

/** One of the texts about odds, in the game's language. @param {string} key @param {Record<string, string>} values */
const say = (key, values = {}) => fill(words[key], values);

/** @param {string} id */
function rollCalled(id) {
  const roll = rolls.find((one) => one.id === id);
  if (!roll) throw new Error(`There is no roll ${id}`);
  return roll;
}

/**
 * Reads a roll's inputs. `error` says why one cannot be used.
 * @param {Roll} roll
 * @param {Record<string, string>} values Each input, as it was typed or chosen.
 * @returns {{ inputs: Record<string, Term>, error?: string }}
 */
function inputTerms(roll, values) {
  /** @type {Record<string, Term>} */
  const inputs = {};
  for (const { name, label, choices, isDice } of roll.inputs) {
    const value = values[name];
    const term = isDice ? parsePool(value) : Number(value);
    if (term === null) return { inputs, error: say("odds-not-a-pool", { pool: value, example: choices[0] }) };
    if (!isDice && !choices.includes(value)) return { inputs, error: say("odds-not-offered", { name: label, value }) };
    inputs[name] = term;
  }
  return { inputs };
}

/**
 * A repeated roll has an answer for each of `counts`. Any other roll has just one, and so has a refusal.
 * @param {Roll} roll
 * @param {Record<string, string>} values Each input, as it was typed or chosen.
 * @param {number[]} counts Numbers of rolls.
 * @returns {Answer[]}
 */
function answersFor(roll, values, counts = [Number(values.rolls)]) {
  const { inputs, error } = inputTerms(roll, values);
  if (error) return [{ error }];
  try {
    if (!roll.repeat) return [answer(roll, odds(roll, inputs))];
    const curve = repeatedOdds(roll, roll.repeat, inputs, Math.max(...counts));
    return counts.map((count) => (curve[count] ? answer(roll, curve[count]) : { error: say("odds-not-here") }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ error: say(error.message) }];
  }
}

module.exports = { answersFor, inputTerms, rollCalled, say };
