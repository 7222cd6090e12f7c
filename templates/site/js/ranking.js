// Finds the places that answer a question, best first.
/** @import { Answer } from "./answers.js" */
/** @import { Question } from "./question.js" */
/** @import { Language, Passage, Place } from "./search-types.js" */
const MiniSearch = require("../vendor/minisearch.js");
const { answer } = require("./answers.js");
const { readQuestion } = require("./question.js");
const { gives, signalsOf } = require("./signals.js");
const { squashed } = require("./text.js");
const { Vocabulary } = require("./vocabulary.js");

/** @typedef {string[][]} Words The terms of each word of some text. */
/** @typedef {Passage & { sentences: { text: string, words: Words }[], around: Words }} ReadPassage `around` has its lead and text. */
/**
 * @typedef {object} Prepared What is worked out once for each place.
 * @property {number} id
 * @property {boolean} isEntry
 * @property {string} name Its title and aliases. This and the next three are the fields that are indexed.
 * @property {string} asked
 * @property {string} body
 * @property {string} asides
 * @property {Words[]} names
 * @property {Words[]} listed Its questions.
 * @property {Words} contextWords
 * @property {Words} factWords
 * @property {ReadPassage[]} [read] Its passages, once they are needed.
 */
/** @typedef {Place & Prepared} Indexed */
/** @typedef {Index} GameIndex */
/** @typedef {{ place: Place, answer: () => Answer }} Result */

// Only so many of the places that have the words are read closely.
const MOST_READ = 60;
// What each signal adds to a place's score. `mentions` is BM25, and `anywhere` is the share of the question that the
// place has. The rest are in signals.js. They were fitted to questions about five games, and then rounded.
/** @type {Record<string, number>} */
const WEIGHTS = {
  mentions: 2,
  anywhere: 4.5,
  sentence: 2,
  phrasing: 2.5,
  howMany: 3,
  row: 24,
  opening: 1.5,
  complete: 1,
  name: 2.5,
  definition: 4.5,
  wholeName: 1,
  namePhrasing: 3,
  context: 3,
  question: 4.5,
  sameQuestion: 4,
  questions: 1.5,
  questionPhrasing: 2.5,
  opener: 1,
  early: 1,
  length: 1,
};
// What being of each sort adds.
/** @type {Record<Place["sort"], number>} */
const PRIORS = {
  term: 2,
  section: 1.2,
  entry: 1,
  roll: 0.5,
  row: -0.5,
  page: 0.5,
  table: 0,
  kind: -0.5,
  handout: -2,
  card: -2.5,
};
// What the words of "I rolled a 3" count for, beside a row for that number.
const BESIDE_ROLL = 0.4;
// What is taken off a result that says the same as a better one.
const REPEATED = 2;
const SENTENCE_END = /([.?!…][”’"»)]*) (?=[\p{Lu}“¡¿«])|([。！？])/gu;
const ENTRY_SORTS = ["term", "entry", "card"];

/** A name as it is compared with a whole question. @param {string} text */
const asName = (text) => squashed(text) || text.trim();

/** @param {{ score: number }} one @param {{ score: number }} other */
const byScore = (one, other) => other.score - one.score;

/** @param {Passage[]} passages */
const textOf = (passages) => passages.map(({ text }) => text).join("\n");

class Index {
  /** @type {Map<string, { id: number, score: number }[]>} */
  found = new Map();
  /** The places that have each name. @type {Map<string, Indexed[]>} */
  named = new Map();

  /** @param {Place[]} places @param {Language} language */
  constructor(places, language) {
    const vocabulary = new Vocabulary(language);
    this.vocabulary = vocabulary;
    /** @type {Indexed[]} */
    this.places = places.map((place, id) => ({
      ...place,
      id,
      isEntry: ENTRY_SORTS.includes(place.sort),
      name: [place.title, ...place.aliases].join("\n"),
      asked: place.questions.join("\n"),
      body: [...place.facts, textOf(place.passages.filter(({ is_aside }) => !is_aside))].join("\n"),
      asides: textOf(place.passages.filter(({ is_aside }) => is_aside)),
      names: [place.title, ...place.aliases].map((name) => vocabulary.read(name)),
      listed: place.questions.map((text) => vocabulary.read(text)),
      contextWords: [place.context, ...place.headings].flatMap((text) => vocabulary.read(text)),
      factWords: place.facts.flatMap((fact) => vocabulary.read(fact)),
    }));
    this.sectionCount = places.filter(({ sort }) => sort === "section").length;
    this.engine = new MiniSearch({
      fields: ["name", "asked", "context", "body", "asides"],
      tokenize: (text) => text.split("\n").flatMap((line) => vocabulary.read(line).flat()),
      processTerm: (term) => term,
      searchOptions: { tokenize: (term) => [term], boost: { name: 1.5, asked: 1, context: 0.3, asides: 0.3 } },
    });
    this.engine.addAll(this.places);
    for (const place of this.places) {
      for (const name of [place.title, ...place.aliases].map(asName)) {
        this.named.set(name, [...(this.named.get(name) ?? []), place]);
        // A small word that is the whole name of an entry, such as Will, is not small in this game.
        if (place.isEntry) vocabulary.heed(name);
      }
    }
  }

  /** The places that have a term, each with its BM25 score. @param {string} term */
  matches(term) {
    const found = this.found.get(term) ?? this.engine.search(term);
    this.found.set(term, found);
    return found;
  }

  /** Greater if few places have any of these terms, and 0 if none has. @param {Map<string, number>} meanings */
  rarity(meanings) {
    /** @type {Map<number, number>} */
    const places = new Map();
    for (const [term, trust] of meanings) {
      for (const { id } of this.matches(term)) places.set(id, Math.max(trust, places.get(id) ?? 0));
    }
    const spread = [...places.values()].reduce((sum, trust) => sum + trust, 0);
    return spread && Math.log(1 + this.places.length / (2 + spread));
  }

  /** @param {Indexed} place */
  passages(place) {
    place.read ??= place.passages.map((passage) => {
      const texts = passage.text.replace(SENTENCE_END, "$1$2\n").split("\n");
      const sentences = texts.map((text) => ({ text, words: this.vocabulary.read(text) }));
      return {
        ...passage,
        sentences,
        around: [...sentences.flatMap(({ words }) => words), ...this.vocabulary.read(passage.lead ?? "")],
      };
    });
    return place.read;
  }

  /** The places that have any of the question's words or a row for its number, roughly in order. @param {Question} question */
  candidates({ words, roll }) {
    const all = this.places.map((place) => ({ place, mentions: 0, anywhere: 0 }));
    for (const { meanings, weight } of words.filter(({ weight }) => weight)) {
      /** @type {Map<number, { score: number, trust: number }>} */
      const best = new Map();
      for (const [term, trust] of meanings) {
        for (const { id, score } of this.matches(term)) {
          const known = best.get(id) ?? { score: 0, trust: 0 };
          const [more, less] = [known.score, score * trust].sort((one, other) => other - one);
          best.set(id, { score: more + 0.3 * less, trust: Math.max(known.trust, trust) });
        }
      }
      const top = [...best.values()].reduce((most, { score }) => Math.max(most, score), 0);
      for (const [id, { score, trust }] of best) {
        all[id].mentions += weight * (score / (top || 1)) ** 0.7;
        all[id].anywhere += weight * trust;
      }
    }
    /** @param {Place} place */
    const rowLikelihood = ({ passages }) =>
      passages.find(({ scores }) => roll && scores && gives(scores, roll.score))?.scores?.likelihood ?? 0;
    return all
      .map((one) => ({ ...one, row: rowLikelihood(one.place) }))
      .filter(({ anywhere, row }) => anywhere || (row && !roll?.others.length))
      .map(({ row, ...one }) => ({ ...one, score: one.mentions + one.anywhere + row + PRIORS[one.place.sort] / 10 }))
      .sort(byScore);
  }

  /**
   * Every place with any of the question's words, best first.
   * @param {string} query
   * @returns {Result[]}
   */
  find(query) {
    const question = readQuestion(query, this);
    const candidates = this.candidates(question);
    const isOnlyRoll = question.roll?.isSaid && !question.roll.others.length;
    const ranked = candidates.slice(0, MOST_READ).map(({ place, mentions, anywhere }) => {
      const { signals, sentence } = signalsOf(question, place, this);
      const weighed = Object.entries({ mentions, anywhere, ...signals }).map(
        ([name, value]) => WEIGHTS[name] * value * (isOnlyRoll && name !== "row" ? BESIDE_ROLL : 1),
      );
      const says = place.read?.[sentence.number]?.sentences[sentence.at].text.split(" · ").at(-1);
      return { place, says, score: weighed.reduce((sum, one) => sum + one, PRIORS[place.sort]) };
    });
    // A table is found as itself, by its rows and in the chapter that shows it. Saying a thing again is worth less.
    const said = new Set();
    for (const one of ranked.sort(byScore)) {
      const { sort, address } = one.place;
      const keys = [one.says, (sort === "table" || sort === "row") && address.split("#")[0]].filter(Boolean);
      if (keys.some((key) => said.has(key))) one.score -= REPEATED;
      for (const key of keys) said.add(key);
    }
    const places = new Set([
      ...this.called(query),
      ...[...ranked.sort(byScore), ...candidates].map(({ place }) => place),
    ]);
    return [...places].map((place) => ({ place, answer: () => answer(question, place, this) }));
  }

  /** The places called just that: an entry before a heading, and a name before an alias. @param {string} query */
  called(query) {
    const name = asName(query);
    /** @param {Indexed} place */
    const rank = ({ title, sort, isEntry }) =>
      (isEntry ? 8 : 0) +
      (asName(title) === name ? 4 : 0) +
      (title === query ? 2 : 0) +
      (sort === "section" ? 0.3 : PRIORS[sort] / 5);
    return [...(this.named.get(name) ?? [])].sort((one, other) => rank(other) - rank(one));
  }
}

module.exports = { Index };
