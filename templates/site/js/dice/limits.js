// When the evaluator gives up. No answer is better than a wrong one, or a page that hangs.
const MOST_STEPS = 1_500_000;
const LARGEST = 1e15;
let steps = 0;

class Refusal extends Error {
  /** @param {string} key Of the words that say why. The usual reason is that only the engine can work it out. */
  constructor(key = "odds-not-here") {
    super(key);
  }
}

function resetSteps() {
  steps = 0;
}

/** Counts work that is about to be done, and refuses if there is too much. @param {number} more */
function spend(more) {
  steps += more;
  if (steps > MOST_STEPS) throw new Refusal("odds-too-big");
}

/** Refuses the roll unless the condition holds. @param {unknown} condition */
function needs(condition) {
  if (!condition) throw new Refusal();
}

module.exports = { LARGEST, Refusal, needs, resetSteps, spend };
