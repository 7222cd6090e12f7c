// Reads what was typed: what each word may mean, how much it matters, and any number that was rolled.
/** @import { GameIndex } from "./ranking.js" */
const { fold, placedWords } = require("./text.js");
const { signedNumbers } = require("./vocabulary.js");

/** @typedef {GameIndex["vocabulary"]} Vocabulary */
/**
 * @typedef {object} Asked One word of a question.
 * @property {string} term
 * @property {Map<string, number>} meanings The terms that it may stand for, each with its trust.
 * @property {number} weight Its share of the question, which is greater if few places have it. 0 if it is ignored.
 * @property {boolean} isWeak
 */
/**
 * @typedef {object} Roll A number that may have been rolled.
 * @property {number} score
 * @property {boolean} isSaid Whether the question says that it was rolled.
 * @property {Asked[]} others The words that may say which table it is for.
 */
/**
 * @typedef {object} Question
 * @property {Asked[]} words
 * @property {Asked} [counted] What it asks the number of.
 * @property {string} [opener] Its word such as "who" or "when", as a term.
 * @property {Roll} [roll]
 */

const MOST_WORDS = 20;
// What a weak word and a word of a phrase weigh, beside another that is as rare.
const WEAK = 0.5;
const IN_PHRASE = 0.7;
// How far 1 is trusted to stand for +1 or −1.
const UNSIGNED = 0.4;

/** @param {Map<string, number>} meanings @param {Iterable<[string, number]>} more @param {number} [share] */
function extend(meanings, more, share = 1) {
  for (const [term, trust] of more) meanings.set(term, Math.max(trust * share, meanings.get(term) ?? 0));
}

/** The terms that each word may be a spelling of. @param {string[]} typed @param {boolean[]} counts @param {Vocabulary} vocabulary */
function spellings(typed, counts, vocabulary) {
  const spelt = typed.map((word, at) => vocabulary.spelt(word, counts[at] && at === typed.length - 1));
  // What was typed as two words may be written as one.
  for (let at = 1; at < typed.length; at++) {
    const pair = typed.slice(at - 1, at + 1);
    if (pair.some((word) => vocabulary.ignored.has(fold(word)) && word.length !== 2)) continue;
    for (const term of vocabulary.spellings.get(fold(pair.join(""))) ?? []) {
      for (const meanings of spelt.slice(at - 1, at + 1)) meanings.set(term, 1);
    }
  }
  return spelt;
}

/** The question's only number, with its sign. @param {string} query @param {Asked[]} words @param {Vocabulary} vocabulary */
function rollIn(query, words, vocabulary) {
  // A number in words may be an article, or count what follows: "two powers".
  const numbers = words.filter(
    ({ term }, at) =>
      /^\d+$/.test(term) ||
      (vocabulary.numberOf(term) !== undefined && !vocabulary.ignoredTerms.has(term) && !words[at + 1]?.weight),
  );
  if (numbers.length !== 1) return undefined;
  const [signed] = signedNumbers(query);
  if (signed?.term.startsWith("+")) return undefined; // It is a modifier.
  const rest = words.filter((word) => word !== numbers[0]);
  const isSaid = rest.some(({ term }) => vocabulary.rolled.has(term));
  if (!isSaid && words[words.indexOf(numbers[0]) + 1]?.weight) return undefined; // It counts something: "5 cards".
  return {
    score: Number(signed?.term ?? vocabulary.numberOf(numbers[0].term)),
    isSaid,
    others: rest.filter(({ term, weight }) => weight && !vocabulary.rolled.has(term)),
  };
}

/**
 * The terms that a word is a spelling of, with those that the thesaurus gives for them and for the word's phrases.
 * @param {Map<string, number>} spelt
 * @param {string[]} phrases
 * @param {Vocabulary} vocabulary
 */
function withSynonyms(spelt, phrases, { thesaurus }) {
  const meanings = new Map(spelt);
  for (const phrase of phrases) extend(meanings, [[phrase, 1], ...(thesaurus.meanings.get(phrase) ?? [])]);
  // A phrase all but settles which sense of a word is meant: to draw a card is not to tie.
  const share = phrases.length ? 0.5 : 1;
  for (const [term, trust] of spelt) {
    if (trust >= 0.5) extend(meanings, thesaurus.meanings.get(term) ?? [], trust * share);
  }
  return meanings;
}

/** @param {string} query @param {GameIndex} index @returns {Question} */
function readQuestion(query, index) {
  const { vocabulary } = index;
  const placed = placedWords(query).slice(0, MOST_WORDS);
  const typed = placed.map(({ word }) => word);
  const terms = typed.map((word) => vocabulary.stem(word));
  const phrases = vocabulary.thesaurus.phrasesIn(terms);
  const counts = typed.map((word) => !vocabulary.isIgnored(word));
  // A phrase of small words, or a whole question of them, still has to count.
  for (const { positions } of [...phrases, { positions: [...typed.keys()] }]) {
    if (!positions.some((at) => counts[at])) for (const at of positions) counts[at] = true;
  }
  const spelt = spellings(typed, counts, vocabulary);
  for (const signed of signedNumbers(query)) {
    const at = placed.findIndex((word) => word.index === signed.index);
    if (at >= 0) spelt[at] = new Map([[signed.term, 1]]).set(terms[at], UNSIGNED);
  }
  const words = terms.map((term, at) => {
    const own = phrases.filter(({ positions }) => positions.includes(at)).map(({ phrase }) => phrase);
    const meanings = withSynonyms(spelt[at], own, vocabulary);
    const isWeak = !own.length && vocabulary.weak.has(term);
    // A word that the game has only by a guess must not outweigh those that it really has.
    const surest = Math.max(0, ...[...meanings].map(([one, trust]) => (index.matches(one).length ? trust : 0)));
    // The words of a phrase say one thing between them.
    const share = isWeak ? WEAK : own.length ? IN_PHRASE : 1;
    const weight = counts[at] ? index.rarity(meanings) * surest * share : 0;
    return { term, meanings, weight, isWeak };
  });
  const total = words.reduce((sum, { weight }) => sum + weight, 0);
  for (const word of words) word.weight /= total || 1;
  const asking = typed.findIndex((word) => vocabulary.howMany.has(fold(word)));
  const counted = asking < 0 ? undefined : words.slice(asking + 1).find(({ weight }) => weight);
  const opener = terms.find((term) => vocabulary.openers.has(term));
  return { words, counted, opener, roll: rollIn(query, words, vocabulary) };
}

module.exports = { readQuestion };
