// The signs that a place answers a question. Each is from 0 to 1, and ranking.js weighs them.
/** @import { Asked, Question } from "./question.js" */
/** @import { GameIndex, Indexed, ReadPassage, Words } from "./ranking.js" */

// What words in an example are worth, beside those in a rule.
const ASIDE = 0.6;

/** How surely one of a written word's terms is what was asked. @param {Asked} asked @param {string[]} terms */
const trustIn = ({ meanings }, terms) => terms.reduce((best, term) => Math.max(best, meanings.get(term) ?? 0), 0);

/** The share of the asked words that some text has. @param {Asked[]} asked @param {Words[]} texts */
function cover(asked, ...texts) {
  const terms = texts.flat(2);
  const total = asked.reduce((sum, { weight }) => sum + weight, 0);
  return asked.reduce((sum, word) => sum + (word.weight && word.weight * trustIn(word, terms)), 0) / (total || 1);
}

/** The share of a name or a listed question that was asked. @param {Asked[]} asked @param {Words} words @param {GameIndex} index */
function askedShare(asked, words, index) {
  const weighty = words.filter(([own]) => !index.vocabulary.ignoredTerms.has(own));
  let [found, total] = [0, 0];
  for (const terms of weighty.length ? weighty : words) {
    const weight = index.rarity(new Map([[terms[0], 1]])) * (index.vocabulary.weak.has(terms[0]) ? 0.5 : 1);
    total += weight;
    found += weight * Math.max(0, ...asked.map((word) => trustIn(word, terms))) ** 0.5;
  }
  return found / (total || 1);
}

/** The share of neighbouring words that are neighbours in the text too. @param {Asked[]} asked @param {Words} words */
function sharedPairs(asked, words) {
  let [found, total] = [0, 0];
  for (const [number, second] of asked.slice(1).entries()) {
    const first = asked[number];
    const worth = first.weight && second.weight ? 1 : first.weight || second.weight ? 0.5 : 0.15;
    total += worth;
    found +=
      worth *
      words.slice(1).reduce((best, terms, at) => Math.max(best, trustIn(first, words[at]) * trustIn(second, terms)), 0);
  }
  return found / Math.max(1, total);
}

/** `sharedPairs`, with the small words or without. @param {Asked[]} asked @param {Words} words @param {GameIndex} index */
function phrasing(asked, words, { vocabulary }) {
  const weighty = words.filter(([own]) => !vocabulary.ignoredTerms.has(own));
  return Math.max(
    sharedPairs(asked, words),
    sharedPairs(
      asked.filter(({ weight }) => weight),
      weighty,
    ),
  );
}

/** Whether a number stands just before the thing that is counted. @param {Question} question @param {Words} words @param {GameIndex} index */
function saysHowMany({ counted }, words, { vocabulary }) {
  /** @param {string[]} terms */
  const isNumber = ([own]) => vocabulary.numberOf(own) !== undefined;
  const isCounted = (/** @type {string[]} */ terms, /** @type {number} */ at) =>
    counted && trustIn(counted, terms) > 0.5 && words.slice(Math.max(0, at - 3), at).some(isNumber);
  return Number(words.some(isCounted));
}

/** Whether a score gives a row. @param {import("./search-types.js").Scores} scores @param {number} score */
const gives = ({ low, high }, score) => (low ?? score) <= score && score <= (high ?? score);

/** How surely a passage is the row for the number that was rolled. @param {Question} question @param {ReadPassage} passage @param {Indexed} place */
function rowFit({ roll }, { scores, around }, place) {
  if (!roll || !scores || !gives(scores, roll.score)) return 0;
  if (!roll.others.length) return scores.likelihood ** 2;
  const named = cover(roll.others, ...place.names, place.contextWords, roll.isSaid ? around : around.slice(0, 2));
  return named ** 3 * scores.likelihood;
}

/**
 * The sentence of a place that best answers, with its signals. It is number `at` in passage `number`.
 * @param {Question} question
 * @param {Indexed} place
 * @param {GameIndex} index
 */
function bestSentence(question, place, index) {
  const { words: asked } = question;
  const always = [...place.names.flat(), ...place.factWords];
  const named = cover(asked, always);
  let best = {
    score: -1,
    number: 0,
    at: 0,
    signals: { passage: named, sentence: named, phrasing: 0, howMany: 0, row: 0 },
  };
  for (const [number, passage] of index.passages(place).entries()) {
    const share = passage.is_aside ? ASIDE : 1;
    const whole = named + share * (cover(asked, always, passage.around) - named);
    const row = rowFit(question, passage, place);
    for (const [at, { words }] of passage.sentences.entries()) {
      const signals = {
        passage: whole,
        sentence: named + share * (cover(asked, always, words) - named),
        phrasing: share * phrasing(asked, words, index),
        howMany: share * whole * saysHowMany(question, words, index),
        row,
      };
      const score =
        signals.passage + signals.sentence + 0.6 * signals.phrasing + signals.howMany + 3 * row + (number ? 0 : 0.1);
      if (score > best.score + 1e-9) best = { score, number, at, signals };
    }
  }
  return best;
}

/** How well each listed question of a place fits the one that was asked. @param {Question} question @param {Indexed} place @param {GameIndex} index */
const questionFits = ({ words: asked }, place, index) =>
  place.listed.map((words) => {
    const covered = 0.7 * cover(asked, words) + 0.3 * cover(asked, words, ...place.names);
    return covered ** 2 * askedShare(asked, words, index);
  });

/** @param {Question} question @param {Indexed} place @param {GameIndex} index */
function signalsOf(question, place, index) {
  const { words: asked, opener } = question;
  const { names, listed } = place;
  /** The best that any of some texts does. @param {Words[]} texts @param {(words: Words) => number} measure */
  const best = (texts, measure) => Math.max(0, ...texts.map(measure));
  const sentence = bestSentence(question, place, index);
  const opening = index.passages(place).find(({ is_aside }) => !is_aside)?.sentences[0].words ?? [];
  const nameFit = best(names, (words) => askedShare(asked, words, index) ** 2 * cover(asked, words));
  const questionFit = Math.max(0, ...questionFits(question, place, index));
  const sameOpener = [...listed, ...names].filter((words) => words.some(([own]) => own === opener));
  const signals = {
    // One sentence, with the place's name, has the question's words; has them in order; gives the number that is asked
    // for; or is the row that was rolled.
    sentence: sentence.signals.sentence,
    phrasing: sentence.signals.phrasing,
    howMany: sentence.signals.howMany,
    row: sentence.signals.row,
    // A first sentence says what a place is about.
    opening: cover(asked, opening, ...names, place.factWords) ** 2,
    // One sentence or listed question has all of the words, or nearly.
    complete:
      Math.max(
        sentence.signals.sentence,
        best(listed, (words) => cover(asked, words, ...names)),
      ) ** 3,
    // The question is the name. What a thing is called does not say how many there are.
    name: nameFit * (question.counted ? 0.5 : 1),
    definition: Number(nameFit > 0.9 && place.isEntry && !question.counted),
    // The question has the whole name, perhaps among other words.
    wholeName: best(names, (words) => askedShare(asked, words, index)) ** 3,
    namePhrasing: best(names, (words) => phrasing(asked, words, index)),
    context: cover(asked, place.contextWords),
    // A listed question is like this one, or is the very same. Or the listed questions have its words between them.
    question: questionFit,
    sameQuestion: questionFit ** 6,
    questions: cover(asked, ...listed, ...names),
    questionPhrasing: best(listed, (words) => phrasing(asked, words, index)),
    // A listed question or a heading also asks who, when or how many.
    opener: best(sameOpener, (words) => cover(asked, words, ...names)) ** 2,
    // Books give their main rules early, and at some length.
    early: place.sort === "section" ? 1 - place.id / index.sectionCount : 0,
    length: Math.min(1, place.body.length / 1200),
  };
  return { signals, sentence };
}

module.exports = { bestSentence, cover, gives, questionFits, signalsOf };
