// Finds the places that answer a question, and the sentence in each that does.
/** @import { Language, Place } from "./types.js" */
const MiniSearch = require("../vendor/minisearch.js");
const { fold, placedWords, squashed, wordsIn } = require("./text.js");
const { Vocabulary } = require("./vocabulary.js");

/**
 * @typedef {object} Asked One word of a question.
 * @property {Map<string, number>} meanings The terms that it may stand for, each with its trust.
 * @property {Map<number, { score: number, trust: number }>} places Those that have it, by id.
 * @property {number} weight Greater if few places have it.
 * @property {boolean} asksNumber Whether it is a word such as "many".
 */
/** @typedef {{ text: string, terms: string[] }} Sentence */
/** @typedef {{ terms: string[], whole: string }} Name A title or an alias. */
/** @typedef {Place & { id: number, names: Name[], name: string, body: string, passages?: Sentence[][] }} Indexed */
/** @typedef {{ place: Place, answer: () => { text: string, wanted: Set<string> } }} Result */

// Only so many of the places that have the words are read closely.
const MOST_READ = 80;

/** A name as it is compared with a whole question. @param {string} text */
const asName = (text) => squashed(text) || text.trim();

/** @param {{ score: number }} one @param {{ score: number }} other */
const byScore = (one, other) => other.score - one.score;

/** The share of the question that these terms cover. @param {Asked[]} words @param {string[]} terms */
function cover(words, terms) {
  /** @param {Asked} word */
  const trust = ({ meanings }) => terms.reduce((best, term) => Math.max(best, meanings.get(term) ?? 0), 0);
  return words.reduce((sum, word) => sum + word.weight * trust(word), 0);
}

/** The share of neighbouring words that are neighbours in `terms` too. @param {Asked[]} words @param {string[]} terms */
function sharedPairs(words, terms) {
  let [found, total] = [0, 0];
  for (const [number, second] of words.slice(1).entries()) {
    const first = words[number];
    const worth = first.weight && second.weight ? 1 : first.weight || second.weight ? 0.5 : 0.15;
    total += worth;
    if (terms.some((term, at) => first.meanings.has(term) && second.meanings.has(terms[at + 1]))) found += worth;
  }
  return found / Math.max(1, total);
}

class Index {
  /** @param {Place[]} places @param {Language} language */
  constructor(places, language) {
    this.vocabulary = new Vocabulary(language);
    /** @type {Indexed[]} */
    this.places = places.map((place, id) => ({
      ...place,
      id,
      names: [place.title, ...place.aliases].map((name) => ({ terms: this.terms(name), whole: asName(name) })),
      name: [place.title, ...place.aliases].join("\n"),
      body: [...place.facts, place.text].join("\n"),
    }));
    this.engine = new MiniSearch({
      fields: ["name", "context", "body"],
      tokenize: (text) => this.terms(text),
      processTerm: (term) => term,
      searchOptions: { tokenize: (term) => [term], boost: { name: 2, context: 0.4 } },
    });
    this.engine.addAll(this.places);
    // A small word that is the whole name of an entry, such as Will, is not small in this game.
    for (const { names, weight } of this.places) {
      if (weight > 1) for (const { whole } of names) this.vocabulary.ignored.delete(whole);
    }
    this.ignoredTerms = new Set([...this.vocabulary.ignored].map((word) => this.vocabulary.stem(word)));
  }

  /**
   * Two words with a hyphen between them are also one: re-roll is reroll.
   * @param {string} text
   * @returns {string[]}
   */
  terms(text) {
    return placedWords(text).flatMap(({ word, index }, number, all) => {
      const before = all[number - 1];
      const isJoined = before && /^[-‐‑]$/.test(text.slice(before.index + before.word.length, index));
      return [...(isJoined ? [before.word + word] : []), word].map((one) => this.vocabulary.add(one));
    });
  }

  /** @param {string} query @returns {Asked[]} */
  parse(query) {
    const { vocabulary } = this;
    const typed = wordsIn(query);
    /** @param {string} word */
    const isIgnored = (word) => vocabulary.ignored.has(fold(word));
    const isAllIgnored = typed.every(isIgnored);
    return typed.slice(0, 16).map((word, number) => {
      const counts = isAllIgnored || !isIgnored(word);
      const isLast = counts && number === typed.length - 1;
      const meanings = vocabulary.meanings(word, isLast);
      // What was typed as two words may be written as one.
      for (const pair of [number, number + 1].map((at) => typed.slice(Math.max(0, at - 1), at + 1))) {
        if (pair.length < 2 || pair.some((one) => isIgnored(one) && one.length !== 2)) continue;
        for (const term of vocabulary.spellings.get(fold(pair.join(""))) ?? []) meanings.set(term, 1);
      }
      /** @type {Asked["places"]} */
      const places = new Map();
      for (const [term, trust] of counts ? meanings : []) {
        for (const { id, score } of this.engine.search(term)) {
          const best = places.get(id) ?? { score: 0, trust: 0 };
          places.set(id, { score: Math.max(best.score, score * trust), trust: Math.max(best.trust, trust) });
        }
      }
      const spread = [...places.values()].reduce((sum, { trust }) => sum + trust, 0);
      const weight = places.size ? Math.log(1 + this.places.length / Math.max(1, spread)) : 0;
      return { meanings, places, weight, asksNumber: vocabulary.howMany.has(fold(word)) };
    });
  }

  /** `sharedPairs`, with the small words or without. @param {Asked[]} words @param {string[]} terms */
  phrasing(words, terms) {
    const weighty = words.filter(({ weight }) => weight);
    return Math.max(sharedPairs(words, terms), sharedPairs(weighty, this.withoutSmallWords(terms)));
  }

  /** @param {string[]} terms */
  withoutSmallWords(terms) {
    return terms.filter((term) => !this.ignoredTerms.has(term));
  }

  /**
   * Whether the question asks how many of something, and a number stands just before that here.
   * @param {Asked[]} words
   * @param {string[]} terms
   */
  saysHowMany(words, terms) {
    const asking = words.findIndex(({ asksNumber }) => asksNumber);
    const counted = asking < 0 ? undefined : words.slice(asking + 1).find(({ weight }) => weight);
    /** @param {string} term */
    const isNumber = (term) => /^\d+$/.test(term) || this.vocabulary.numbers.has(term);
    return terms.some((term, at) => counted?.meanings.has(term) && terms.slice(Math.max(0, at - 2), at).some(isNumber));
  }

  /** Each passage, as its sentences. @param {Indexed} place */
  passages(place) {
    place.passages ??= place.text.split("\n").map((passage) => {
      const texts = passage.replace(/([.?!…][”’"»)]*) (?=[\p{Lu}“¡¿«])|([。！？])/gu, "$1$2\n").split("\n");
      return texts.map((text) => ({ text, terms: this.terms(text) }));
    });
    return place.passages;
  }

  /**
   * How well a place answers. The best sentence is `sentences[at]`, and `own` is how much of the question it covers.
   * @param {Indexed} place
   * @param {Asked[]} words
   */
  read(place, words) {
    const named = place.names.flatMap(({ terms }) => terms);
    const always = [...named, ...this.terms(place.facts.join("\n"))];
    /** @type {{ score: number, own: number, at: number, sentences?: Sentence[] }} */
    let best = { score: cover(words, always) * 2, own: 0, at: 0 };
    for (const sentences of this.passages(place)) {
      const around = cover(words, [...always, ...sentences.flatMap(({ terms }) => terms)]);
      for (const [at, { terms }] of sentences.entries()) {
        const covered = around + cover(words, [...always, ...terms]);
        const score = covered + 0.6 * this.phrasing(words, terms) + Number(this.saysHowMany(words, terms));
        if (score > best.score + 1e-9) best = { score, own: cover(words, terms), sentences, at };
      }
    }
    // A name counts when the question has all of it, and the more so the more of the question it is.
    const nameScores = place.names.map(({ terms }) => {
      const weighty = this.withoutSmallWords(terms);
      const needed = weighty.length ? weighty : terms;
      const has = needed.filter((term) => words.some(({ meanings }) => meanings.has(term))).length;
      return (has / Math.max(1, needed.length)) ** 2 * cover(words, terms) + 0.6 * this.phrasing(words, terms);
    });
    // What a thing is called does not say how many there are.
    const share = words.some(({ asksNumber }) => asksNumber) ? 0.5 : 1.4;
    return { ...best, score: best.score + share * Math.max(...nameScores) };
  }

  /**
   * Every place with any of the question's words, best first. `answer()` gives its text and the words to mark.
   * @param {string} query
   * @returns {Result[]}
   */
  find(query) {
    const words = this.parse(query);
    const total = words.reduce((sum, { weight }) => sum + weight, 0);
    /** @type {Map<number, { place: Indexed, mentions: number, covered: number }>} */
    const found = new Map();
    for (const word of words) {
      word.weight /= total || 1;
      for (const [id, { score, trust }] of word.places) {
        const one = found.get(id) ?? { place: this.places[id], mentions: 0, covered: 0 };
        found.set(id, { ...one, mentions: one.mentions + score, covered: one.covered + word.weight * trust });
      }
    }
    const most = [...found.values()].reduce((best, { mentions }) => Math.max(best, mentions), 0);
    const ranked = [...found.values()]
      .map(({ place, covered, mentions }) => ({ place, says: "", score: 0.5 * covered + (0.7 * mentions) / most }))
      .sort(byScore);
    for (const [number, one] of ranked.entries()) {
      const reading = number < MOST_READ ? this.read(one.place, words) : undefined;
      one.score = (one.score + (reading?.score ?? 0)) * one.place.weight ** 0.4;
      one.says = reading?.sentences?.[reading.at].text.split(" · ").at(-1) ?? "";
    }
    // A table is found as itself, by its rows and in the chapter that shows it. Saying a thing again is worth less.
    const said = new Set();
    for (const one of ranked.sort(byScore)) {
      const { address } = one.place;
      const keys = [one.says, address.startsWith("tables/") && address.split("#")[0]].filter(Boolean);
      if (keys.some((key) => said.has(key))) one.score *= 0.7;
      for (const key of keys) said.add(key);
    }
    const places = new Set([...this.called(query), ...ranked.sort(byScore).map(({ place }) => place)]);
    return [...places].map((place) => ({ place, answer: () => this.answer(place, words) }));
  }

  /** The places called just that: an entry before a heading, and a name before an alias. @param {string} query */
  called(query) {
    const name = asName(query);
    /** @param {Indexed} place */
    const rank = ({ title, names, weight }) =>
      (weight > 1 ? 8 : 0) + (names[0].whole === name ? 4 : 0) + (title === query ? 2 : 0) + weight;
    return this.places
      .filter(({ names }) => names.some(({ whole }) => whole === name))
      .sort((a, b) => rank(b) - rank(a));
  }

  /** @param {Indexed} place @param {Asked[]} words */
  answer(place, words) {
    const [opening] = this.passages(place);
    const { sentences = opening, at, own } = this.read(place, words);
    // A sentence that only repeats the name says less than the opening does.
    const named = place.names.flatMap(({ terms }) => terms);
    const shown = cover(words, named) > 0.99 && place.weight > 1 ? opening : sentences.slice(own ? at : 0);
    let text = shown[0].text;
    for (const next of shown.slice(1)) if (text.length < 110) text += ` ${next.text}`;
    const terms = new Set(words.flatMap(({ meanings, weight }) => (weight ? [...meanings.keys()] : [])));
    const found = wordsIn(`${place.name}\n${place.body}`).filter((word) => terms.has(this.vocabulary.add(word)));
    return { text, wanted: new Set(found.map(fold)) };
  }
}

module.exports = { Index };
