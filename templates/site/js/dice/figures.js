// Weights as people read them. These are the same answers, rounded the same way, as outputs/site/explorer.py gives.
/** @import { Answer, Figure, Fraction, Roll, ScoreRow } from "../types.js" */
const MOST_SCORE_ROWS = 60;

/** @param {string} text */
const withMinusSigns = (text) => text.replaceAll("-", "−");

/** @param {bigint} above @param {bigint} below */
const rounded = (above, below) => (2n * above + below) / (2n * below);

/** @param {bigint[]} weights */
const sum = (weights) => weights.reduce((all, weight) => all + weight, 0n);

/** The fraction in its lowest terms, or nothing if it is too long to read. @param {bigint} above @param {bigint} below */
function exact(above, below) {
  let [common, rest] = [below, above < 0n ? -above : above];
  while (rest) [common, rest] = [rest, common % rest];
  if (below / common >= 10n ** 9n) return "";
  return withMinusSigns(below === common ? `${above / common}` : `${above / common}/${below / common}`);
}

/** @param {bigint} ways @param {bigint} total */
function percent(ways, total) {
  if (!ways || ways === total || (100n * ways >= total && 100n * ways <= 99n * total))
    return `${rounded(100n * ways, total)}%`;
  if (1000n * ways < total) return "<0.1%";
  return 1000n * ways > 999n * total ? ">99.9%" : `${Number(rounded(1000n * ways, total)) / 10}%`;
}

/** @param {bigint} ways @param {bigint} total @param {bigint} longest The ways that fill a bar. @returns {Figure} */
function chance(ways, total, longest = total) {
  const length = Math.max(Number(rounded(100n * ways, longest)), ways ? 1 : 0);
  return { text: percent(ways, total), exact: exact(ways, total), length };
}

/** To at most two places. @param {bigint} above @param {bigint} below */
function decimal(above, below) {
  const units = rounded(100n * (above < 0n ? -above : above), below);
  const text = `${units / 100n}.${`${units % 100n}`.padStart(2, "0")}`.replace(/\.?0*$/, "");
  return above < 0n && units ? `−${text}` : text;
}

/**
 * A row for each score, or for each run of scores when there are many.
 * @param {Map<number, bigint>} weights
 * @param {bigint} total
 * @returns {ScoreRow[]}
 */
function scoreRows(weights, total) {
  const scores = [...weights.keys()].sort((a, b) => a - b);
  const step = Math.ceil(scores.length / MOST_SCORE_ROWS);
  const runs = scores.flatMap((_, at) => (at % step ? [] : [scores.slice(at, at + step)]));
  const ways = runs.map((run) => sum(run.map((score) => weights.get(score) ?? 0n)));
  const longest = [...ways].sort((a, b) => Number(b - a))[0];
  return runs.map((run, at) => ({
    label: withMinusSigns(run.length > 1 ? `${run[0]} … ${run.at(-1)}` : `${run[0]}`),
    exactly: chance(ways[at], total, longest),
    atLeast: chance(sum(ways.slice(at)), total),
  }));
}

/** @param {Roll} roll @param {import("./model.js").Odds} odds */
function answer(roll, { total, outcomes, scores, isCut }) {
  /** @type {Answer} */
  const made = {};
  if (outcomes.length) made.outcomes = outcomes.map((ways) => chance(ways, total));
  // An explosion is followed until it is far less likely than the least chance that is shown.
  if (isCut) made.cutOff = percent(1n, 10n ** 9n);
  const points = sum([...(scores ?? [])].map(([score, weight]) => BigInt(score) * weight));
  if (scores) {
    made.scores = scoreRows(scores, total);
    made.mean = { text: decimal(points, total), exact: exact(points, total), length: 0 };
  }
  const good = sum(roll.good.map((outcome) => outcomes[outcome]));
  if (roll.good.length) made.good = chance(good, total);
  made.merit = { above: roll.good.length ? good : points, below: total };
  return made;
}

/**
 * How far one figure is above another as they are shown: means in hundredths, and chances in whole points, or in
 * tenths if either is so near an end that it is shown in those.
 * @param {Fraction} one
 * @param {Fraction} other
 * @param {boolean} isChance
 */
function difference(one, other, isChance) {
  const isFine = isChance && [one, other].some(({ above, below }) => percent(above, below).includes("."));
  const scale = isFine ? 1000n : 100n;
  /** @param {Fraction} fraction */
  const units = ({ above, below }) => (above < 0n ? -rounded(-scale * above, below) : rounded(scale * above, below));
  const gap = units(one) - units(other);
  return `${gap > 0n ? "+" : ""}${decimal(gap, isChance ? scale / 100n : scale)}`;
}

module.exports = { answer, difference };
