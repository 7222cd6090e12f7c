// The words and phrases that players use for one thing, from templates/languages. A phrase's term is its words'
// terms, joined by spaces.
const { wordsIn } = require("./text.js");

// How far a match is trusted, where the word itself is 1.
const TRUST = { alike: 0.85, related: 0.7 };
const GAP = "*";
const LONGEST_GAP = 2;

/**
 * The positions of a phrase's words, if it starts at `terms[at]`.
 * @param {string[]} phrase
 * @param {string[]} terms
 * @param {number} at
 * @returns {number[] | undefined}
 */
function positions([first, ...rest], terms, at) {
  if (first === undefined) return [];
  for (let skipped = 0; first === GAP && skipped <= LONGEST_GAP; skipped++) {
    const found = positions(rest, terms, at + skipped);
    if (found) return found;
  }
  const later = first === terms[at] ? positions(rest, terms, at + 1) : undefined;
  return later && [at, ...later];
}

class Thesaurus {
  /** What each term may stand for, with its trust. @type {Map<string, Map<string, number>>} */
  meanings = new Map();
  /** The phrases that start with each term. @type {Map<string, Set<string>>} */
  phrases = new Map();
  /** The words that are listed alone, as they are spelt. @type {Set<string>} */
  words = new Set();

  /** @param {import("./search-types.js").Language} language @param {(word: string) => string} stem */
  constructor({ alike, related }, stem) {
    /** @param {string} list */
    const termsIn = (list) => list.split(",").map((listed) => this.learn(listed.trim(), stem));
    for (const group of alike.map(termsIn)) this.join(group, group, TRUST.alike);
    for (const [typed, written] of related.map((line) => line.split(">").map(termsIn))) {
      this.join(typed, written, TRUST.related);
    }
  }

  /** Notes a listed word or phrase, and gives its term. @param {string} listed @param {(word: string) => string} stem */
  learn(listed, stem) {
    const terms = listed.split(" ").flatMap((part) => (part === GAP ? [GAP] : wordsIn(part).map(stem)));
    const term = terms.join(" ");
    if (terms.length === 1) this.words.add(listed);
    else this.phrases.set(terms[0], (this.phrases.get(terms[0]) ?? new Set()).add(term));
    return term;
  }

  /** @param {string[]} typed @param {string[]} written @param {number} trust */
  join(typed, written, trust) {
    for (const term of typed) {
      const meanings = this.meanings.get(term) ?? new Map();
      for (const other of written) meanings.set(other, Math.max(trust, meanings.get(other) ?? 0));
      this.meanings.set(term, meanings);
    }
  }

  /** Each listed phrase among some terms, with the positions of its words. @param {string[]} terms */
  phrasesIn(terms) {
    return terms.flatMap((term, at) =>
      [...(this.phrases.get(term) ?? [])].flatMap((phrase) => {
        const found = positions(phrase.split(" "), terms, at);
        return found ? [{ phrase, positions: found }] : [];
      }),
    );
  }
}

module.exports = { Thesaurus };
