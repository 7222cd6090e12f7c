"""Time the odds engine beside Icepool, and print a Markdown table: python tests/benchmark/dice.py

Every timing runs in a new process, so that neither side has anything cached. Imports are not timed.
Both sides produce every chance as a Fraction, and the results are compared.
"""

import multiprocessing
import platform
import time
from fractions import Fraction
from statistics import median

import icepool
from icepool import d

from generator.dice import Band, Mechanic, expression_odds, roll_odds

RUNS = 9
POOL = "5d6+5d8+5d12+5d20"
CLASH = Mechanic(
    "hits - count(theirs >= 5)",
    (("hits", "count(mine >= 5)"),),
    (("hits == 0", "failure"),),
    ("win", "tie", "lose", "failure"),
    (Band("win", 1, None), Band("tie", 0, 0), Band("lose", None, -1)),
)


def icepool_clash():
    def outcome(mine, theirs):
        return "failure" if mine == 0 else "win" if mine > theirs else "tie" if mine == theirs else "lose"

    side = sum(5 @ (d(sides) >= 5) for sides in (6, 8, 12, 20))
    return icepool.map(outcome, side, side)


CASES = {
    "`100d6`": (lambda: expression_odds("100d6").scores, lambda: 100 @ d(6)),
    "`20d10kh10`": (lambda: expression_odds("20d10kh10").scores, lambda: d(10).highest(20, 10)),
    "`4d6kh3`": (lambda: expression_odds("4d6kh3").scores, lambda: d(6).highest(4, 3)),
    f"Opposed successes, `{POOL}` a side": (
        lambda: roll_odds(CLASH, {"mine": POOL, "theirs": POOL}).outcomes,
        icepool_clash,
    ),
}


def measure(case, ours):
    start = time.perf_counter()
    if ours:
        chances = CASES[case][0]()
    else:
        die = CASES[case][1]()
        total = die.denominator()
        chances = {result: Fraction(ways, total) for result, ways in die.items()}
    return (time.perf_counter() - start) * 1000, chances


def main():
    print(f"Median of {RUNS} runs, Python {platform.python_version()}, {platform.machine()}\n")
    print(f"| Roll | rulepress | Icepool {icepool.__version__} |\n|---|--:|--:|")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as workers:
        for case in CASES:
            runs = [workers.apply(measure, (case, ours)) for _ in range(RUNS) for ours in (True, False)]
            if any(chances != runs[0][1] for _, chances in runs):
                raise SystemExit(f"The results differ for {case}")
            ours, theirs = (median(taken for taken, _ in runs[side::2]) for side in (0, 1))
            print(f"| {case} | {ours:.2f} ms | {theirs:.2f} ms |")


if __name__ == "__main__":
    main()
