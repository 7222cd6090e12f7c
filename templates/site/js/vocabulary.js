// The words that a game uses, and which of them a typed word may mean. A term is a word's stem, without accents.
const stemmer = require("stemmer");
const { fold, wordsIn } = require("./text.js");

// How far each way of matching is trusted, where the word itself is 1.
const TRUST = { begun: 0.8, longer: 0.3, slip: 0.7, twoSlips: 0.5, part: 0.6, alike: 0.6 };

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

class Vocabulary {
  /** The term of each word as it is written. @type {Map<string, string>} */
  terms = new Map();
  /** The terms of each folded word. @type {Map<string, Set<string>>} */
  spellings = new Map();
  /** The terms of each stem, as it comes out with or without the word's accents. @type {Map<string, Set<string>>} */
  stems = new Map();
  /** The usual form of each irregular one. @type {Map<string, string>} */
  usual = new Map();

  /** @param {import("./types.js").Language} language */
  constructor({ articles, ignored, forms, alike, how_many, numbers }) {
    for (const [usual, ...others] of forms.map(wordsIn)) {
      for (const other of others) this.usual.set(fold(other), usual);
    }
    this.ignored = new Set([articles, ...ignored].flatMap(wordsIn).map(fold));
    this.alike = alike.map((group) => wordsIn(group).map((word) => this.stem(word)));
    this.howMany = new Set(wordsIn(how_many).map(fold));
    this.numbers = new Set(wordsIn(numbers).map((word) => this.stem(word)));
  }

  /** @param {string} word */
  stem(word) {
    const plain = word.toLowerCase().normalize("NFC");
    return fold(/\d/.test(plain) ? plain : stemmer.stem(this.usual.get(fold(plain)) ?? plain));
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

  /** @param {string} word */
  known(word) {
    return [...(this.spellings.get(fold(word)) ?? []), ...(this.stems.get(this.stem(word)) ?? [])];
  }

  /**
   * The terms that a typed word may stand for, each with its trust.
   * @param {string} word
   * @param {boolean} isLast The last word may be only half typed.
   */
  meanings(word, isLast) {
    const [typed, stem] = [fold(word), this.stem(word)];
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @param {Iterable<string>} terms @param {number} trust */
    const offer = (terms, trust) => {
      for (const term of terms) found.set(term, Math.max(trust, found.get(term) ?? 0));
    };
    offer(this.known(word), 1);
    const isKnown = found.size > 0;
    for (const group of this.alike) if (group.includes(stem)) offer(group, TRUST.alike);
    // Digits are never guessed at: 2d6 is not a slip for 2d8.
    const isGuessed = !/\d/.test(typed) && !this.ignored.has(typed);
    const most = isKnown || found.size || !isGuessed || typed.length < 3 ? 0 : typed.length < 7 ? 1 : 2;
    const letters = [...typed].sort().join("");
    for (const [spelling, terms] of this.spellings) {
      if (this.ignored.has(spelling)) continue;
      if (spelling.startsWith(typed)) {
        if (isLast || (isGuessed && typed.length > 4)) offer(terms, isKnown ? TRUST.longer : TRUST.begun);
      } else if (isGuessed && stem.length > 4 && spelling.includes(stem, 3)) {
        offer(terms, TRUST.part); // The end of a compound word.
      } else if (most) {
        const count = slips(typed, spelling, most);
        // Swapping two letters seldom makes another word, so it is the surest sign of a slip.
        const isSwap = count === 1 && [...spelling].sort().join("") === letters;
        if (count <= most) offer(terms, isSwap ? 1 : count === 1 ? TRUST.slip : TRUST.twoSlips);
      }
    }
    return found;
  }
}

module.exports = { Vocabulary };
