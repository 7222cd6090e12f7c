// The words that a result shows: the sentence that answers, with whatever it needs to stand alone.
/** @import { Question } from "./question.js" */
/** @import { GameIndex, Indexed, ReadPassage } from "./ranking.js" */
const { readQuestion } = require("./question.js");
const { bestSentence, cover, questionFits } = require("./signals.js");
const { fold, wordsIn } = require("./text.js");

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {string} onPage How the sentence that answers starts on its page.
 * @property {Set<string>} wanted The words to mark, folded.
 */

// In characters. A paragraph that is no longer than WHOLE is shown from its start.
const SHORTEST = 130;
const WHOLE = 240;
const LONGEST_LIST = 360;
// A colon at the end, perhaps before a mark such as †.
const INTRODUCES = /[:：][^\p{L}\p{N}]{0,2}$/u;

/**
 * The number of the passage to show, and of the sentence in it. If a listed question found the place, its words help.
 * @param {Question} question
 * @param {Indexed} place
 * @param {GameIndex} index
 */
function chosenSentence(question, place, index) {
  const passages = index.passages(place);
  const fits = questionFits(question, place, index);
  const fit = Math.max(0, ...fits);
  const listed = fit > 0.35 ? readQuestion(place.questions[fits.indexOf(fit)], index).words : [];
  const words = [...question.words, ...listed.map((word) => ({ ...word, weight: word.weight * fit }))];
  const { number, at, signals } = bestSentence({ ...question, words }, place, index);
  // The opening says more than a sentence that only repeats the name, or that has little of a listed question.
  const addsNothing = signals.passage <= cover(words, ...place.names, place.factWords) + 0.05;
  const isFaint = fit > 0.5 && signals.passage < 0.5;
  const opening = Math.max(
    0,
    passages.findIndex((passage) => !passage.is_aside),
  );
  return (addsNothing || isFaint) && !signals.row && !signals.howMany ? { number: opening, at: 0 } : { number, at };
}

/** The sentence at `at`, with those before it that it leans on, and enough after it. @param {ReadPassage} passage @param {number} at @param {GameIndex} index */
function withNeighbours({ text, sentences }, at, { vocabulary }) {
  if (text.length <= WHOLE) return text;
  let first = at;
  while (first > Math.max(0, at - 2) && vocabulary.referBack.has(fold(wordsIn(sentences[first].text)[0] ?? "")))
    first--;
  const shown = sentences.slice(first, at + 1).map((one) => one.text);
  for (const next of sentences.slice(at + 1)) if (shown.join(" ").length < SHORTEST) shown.push(next.text);
  return shown.join(" ");
}

/** The list or the rows that follow a colon. @param {ReadPassage[]} following */
function listAfterColon(following) {
  const items = [];
  for (const { text, lead } of following) {
    if (items.length && (!lead || lead !== following[0].lead)) break;
    if (items.join(" ").length + text.length > LONGEST_LIST && items.length) return `${items.join(" • ")} • …`;
    items.push(text);
  }
  return items.join(" • ");
}

/** @param {Question} question @param {Indexed} place @param {GameIndex} index @returns {Answer} */
function answer(question, place, index) {
  const weighty = question.words.filter(({ weight }) => weight);
  const strong = weighty.some(({ isWeak }) => !isWeak) ? weighty.filter(({ isWeak }) => !isWeak) : weighty;
  const terms = new Set(strong.flatMap(({ meanings }) => [...meanings.keys()]));
  const written = wordsIn(`${place.name}\n${place.body}\n${place.asides}`);
  const wanted = new Set(written.filter((word) => terms.has(index.vocabulary.add(word))).map(fold));
  const passages = index.passages(place);
  if (!passages.length) return { text: "", onPage: "", wanted };
  const { number, at } = chosenSentence(question, place, index);
  const passage = passages[number];
  const own = withNeighbours(passage, passage.on_page || passage.scores ? 0 : at, index);
  const rest = INTRODUCES.test(own) ? listAfterColon(passages.slice(number + 1)) : "";
  const text = [passage.lead, own, rest].filter(Boolean).join(" ");
  return { text: text === place.title ? "" : text, onPage: passage.on_page ?? passage.sentences[at].text, wanted };
}

module.exports = { answer };
