// The words that a game uses, and which of them a typed word may mean. A term is a word's stem, without accents.
const stemmer = require("stemmer");
const { fold, placedWords, wordsIn } = require("./text.js");
const { Thesaurus } = require("./thesaurus.js");

// How far each way of matching is trusted, where the word itself is 1.
const TRUST = { bareStem: 0.9, begun: 0.8, longer: 0.3, slip: 0.7, twoSlips: 0.5, part: 0.5, range: 0.8 };
// Such as 7-9 or 10+. Dice, such as 2d6+1, have none.
const RANGE = /(?<![\p{L}\d])(\d+)(?:[-–](\d+)|\+)(?![\p{L}\d])/gu;
// Such as +1 or −2.
const SIGNED = /(?<![\p{L}\d])[-−+]\d+/gu;

/** Each number with a sign: where its digits start, and its term. @param {string} text */
const signedNumbers = (text) =>
  [...text.matchAll(SIGNED)].map((found) => ({ index: found.index + 1, term: found[0].replace("−", "-") }));

/**
 * How many wrong, missing, spare or swapped letters part two words, or more than `most`.
 * @param {string} one
 * @param {string} other
 * @param {number} most
 * @returns {number}
 */
function slips(one, other, most) {
  if (one === other) return 0;
  if (!most || Math.abs(one.length - other.length) > most) return most + 1;
  let at = 0;
  while (one[at] === other[at]) at++;
  /** The slips that are left after skipping some letters of each. @type {(inOne: number, inOther: number) => number} */
  const after = (inOne, inOther) => slips(one.slice(at + inOne), other.slice(at + inOther), most - 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : Infinity);
}

/** Whether two words differ only by two neighbouring letters. @param {string} one @param {string} other */
const isSwap = (one, other) => slips(one, other, 1) === 1 && [...one].sort().join() === [...other].sort().join();

/** How far a typed word is trusted to be a slip for this spelling. @param {string} typed @param {string} spelling */
function trustInSlip(typed, spelling) {
  // Swapping two letters seldom makes another word, so it is the surest sign of a slip.
  if (isSwap(typed, spelling)) return 1;
  const most = typed.length < 7 ? 1 : 2;
  const count = slips(typed, spelling, most);
  // A word that starts differently is more often another word.
  return count > most ? 0 : (count === 1 ? TRUST.slip : TRUST.twoSlips) * (typed[0] === spelling[0] ? 1 : 0.5);
}

class Vocabulary {
  /** The term of each word as it is written. @type {Map<string, string>} */
  terms = new Map();
  /** The terms of each folded word. @type {Map<string, Set<string>>} */
  spellings = new Map();
  /** The terms of each stem, as it comes out with or without the word's accents. @type {Map<string, Set<string>>} */
  stems = new Map();
  /** The usual form of each irregular one. @type {Map<string, string>} */
  usual = new Map();
  /** The lowest and highest number of each range in the game, by its term. @type {Map<string, [number, number]>} */
  ranges = new Map();

  /** @param {import("./search-types.js").Language} language */
  constructor(language) {
    for (const [usual, ...others] of language.forms.map(wordsIn)) {
      for (const other of others) this.usual.set(fold(other), usual);
    }
    /** @param {string[]} lists */
    const folded = (...lists) => new Set(lists.flatMap(wordsIn).map(fold));
    /** @param {string[]} lists */
    const stemmed = (...lists) => lists.flatMap(wordsIn).map((word) => this.stem(word));
    this.ignored = folded(language.articles, ...language.ignored);
    this.ignoredTerms = new Set(stemmed(language.articles, ...language.ignored));
    this.howMany = folded(language.how_many);
    this.referBack = folded(language.refer_back);
    this.openers = new Set(stemmed(language.openers));
    this.weak = new Set(stemmed(...language.weak));
    this.rolled = new Set(stemmed(language.rolled));
    this.numbers = stemmed(language.numbers);
    this.thesaurus = new Thesaurus(language, (word) => this.stem(word));
  }

  /** @param {string} word */
  stem(word) {
    const plain = word.toLowerCase().normalize("NFC");
    return fold(/\d/.test(plain) ? plain : stemmer.stem(this.usual.get(fold(plain)) ?? plain));
  }

  /** Stops ignoring a small word. @param {string} folded */
  heed(folded) {
    if (this.ignored.delete(folded)) this.ignoredTerms.delete(this.stem(folded));
    this.weak.delete(this.stem(folded));
  }

  /** Learns a word of the game's, and gives its term. @param {string} word */
  add(word) {
    const known = this.terms.get(word);
    if (known !== undefined) return known;
    const [term, folded] = [this.stem(word), fold(word)];
    /** @param {Map<string, Set<string>>} map @param {string} key */
    const note = (map, key) => map.set(key, (map.get(key) ?? new Set()).add(term));
    this.terms.set(word, term);
    note(this.spellings, folded);
    note(this.stems, term);
    note(this.stems, this.stem(folded));
    return term;
  }

  /**
   * Learns some text of the game's, and gives the terms of each word. Its own comes first. Any others are for the
   * phrase, range, signed number or hyphenated word that it is part of: re-roll is also reroll.
   * @param {string} text
   * @returns {string[][]}
   */
  read(text) {
    const placed = placedWords(text);
    const words = placed.map(({ word }) => [this.add(word)]);
    for (const [at, { word, index }] of placed.entries()) {
      const next = placed[at + 1];
      if (!next || !/^[-‐‑]$/.test(text.slice(index + word.length, next.index))) continue;
      for (const terms of words.slice(at, at + 2)) if (!/\d/.test(word)) terms.push(this.add(word + next.word));
    }
    for (const { 0: range, 1: low, 2: high, index } of text.matchAll(RANGE)) {
      this.ranges.set(range, [Number(low), Number(high ?? Infinity)]);
      words[placed.findIndex((one) => one.index === index)]?.push(range);
    }
    for (const { index, term } of signedNumbers(text))
      words[placed.findIndex((one) => one.index === index)]?.push(term);
    for (const { phrase, positions } of this.thesaurus.phrasesIn(words.map(([own]) => own))) {
      for (const at of positions) words[at].push(phrase);
    }
    return words;
  }

  /** The whole number that a term is, in digits or as a word. @param {string} term */
  numberOf(term) {
    if (/^\d+$/.test(term)) return Number(term);
    return this.numbers.includes(term) ? this.numbers.indexOf(term) : undefined;
  }

  /** Whether a typed word is one to ignore, or a slip for one. @param {string} word */
  isIgnored(word) {
    const typed = fold(word);
    if (this.ignored.has(typed)) return true;
    const isStrange = typed.length > 2 && !this.spellings.has(typed) && !this.thesaurus.meanings.has(this.stem(word));
    return isStrange && [...this.ignored].some((small) => isSwap(typed, small));
  }

  /**
   * The terms that a typed word may be a spelling of, each with its trust.
   * @param {string} word
   * @param {boolean} isLast The last word may be only half typed.
   */
  spelt(word, isLast) {
    const [typed, stem] = [fold(word), this.stem(word)];
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @param {Iterable<string>} terms @param {number} trust */
    const offer = (terms, trust) => {
      for (const term of terms) if (trust > (found.get(term) ?? 0)) found.set(term, trust);
    };
    const isWritten = this.spellings.has(typed);
    // `titl` has the stem of `title`, but is not a form of it.
    const trust = isWritten || typed !== stem || this.thesaurus.words.has(typed) ? 1 : TRUST.bareStem;
    offer([...(this.spellings.get(typed) ?? []), ...(this.stems.get(stem) ?? [])], trust);
    if (this.thesaurus.meanings.has(stem) || this.weak.has(stem)) offer([stem], trust);
    const number = this.numberOf(stem);
    if (number !== undefined) {
      offer([String(number), ...this.numbers.slice(number, number + 1), stem], 1);
      for (const [range, [low, high]] of this.ranges) if (low <= number && number <= high) offer([range], TRUST.range);
    }
    const isKnown = found.size > 0;
    // Digits are never guessed at: 2d6 is not a slip for 2d8.
    const isGuessed = !/\d/.test(typed) && !this.ignored.has(typed) && typed.length > 2;
    const maySwap = isGuessed && !isWritten && !this.thesaurus.words.has(typed);
    for (const [spelling, terms] of this.spellings) {
      if (this.ignored.has(spelling)) continue;
      if (spelling.startsWith(typed)) {
        if (isLast || (isGuessed && typed.length > 4)) offer(terms, isKnown ? TRUST.longer : TRUST.begun);
      } else if (isGuessed && stem.length > 4 && spelling.includes(stem, 3)) {
        offer(terms, TRUST.part); // The end of a compound word.
      } else if (isGuessed && !isKnown) offer(terms, trustInSlip(typed, spelling));
      else if (maySwap && isSwap(typed, spelling)) offer(terms, 1);
    }
    // A slip for a word that only the thesaurus has.
    for (const listed of isGuessed && !found.size && typed.length > 5 ? this.thesaurus.words : []) {
      offer([this.stem(listed)], trustInSlip(typed, fold(listed)));
    }
    return found;
  }
}

module.exports = { signedNumbers, Vocabulary };
