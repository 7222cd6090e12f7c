"""Dice unfolded flat. Pure geometry: a point on the paper is a complex number, and the longest edge of a face is 1."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from math import cos, dist, pi, sin, sqrt

Corner = tuple[float, ...]
Polygon = tuple[complex, ...]
_GOLDEN = (1 + sqrt(5)) / 2
_SLACK = 1e-6


@dataclass(frozen=True)
class Net:
    """A face's first corner is its top. `folds` are the edges between two faces, or a face and a tab."""

    faces: tuple[Polygon, ...]
    tabs: tuple[Polygon, ...] = ()
    folds: tuple[Polygon, ...] = ()


def edges(polygon: Sequence[complex]) -> list[tuple[complex, complex]]:
    return list(zip(polygon, (*polygon[1:], polygon[0]), strict=True))


def _corners(sides: int) -> list[Corner]:
    def turns(*corner: float) -> set[Corner]:
        signed = product(*((one, -one) for one in corner))
        return {(*one[n:], *one[:n]) for one in signed for n in range(3)}

    if sides == 10:
        # Two rings of five, with the tips just far enough out that each kite is flat.
        ring: list[Corner] = [(cos(n * pi / 5), sin(n * pi / 5), 0.115 * (-1) ** n) for n in range(10)]
        tip = 0.115 * (1 + cos(pi / 5)) / (1 - cos(pi / 5))
        return [(0, 0, tip), (0, 0, -tip), *ring]
    twelve = turns(1, 1, 1) | turns(0, 1 / _GOLDEN, _GOLDEN)
    return sorted({6: turns(1, 1, 1), 8: turns(1, 0, 0), 12: twelve, 20: turns(0, 1, _GOLDEN)}[sides])


def _less(a: Corner, b: Corner) -> Corner:
    return tuple(x - y for x, y in zip(a, b, strict=True))


def _dot(a: Corner, b: Corner) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def _cross(a: Corner, b: Corner) -> Corner:
    return tuple(a[n - 2] * b[n - 1] - a[n - 1] * b[n - 2] for n in range(3))


def _faces(corners: list[Corner]) -> list[dict[int, complex]]:
    """Each face on its own, as seen from outside: its corners by their numbers, in order round it."""
    found = {}
    for a, b, c in combinations(corners, 3):
        normal = _cross(_less(b, a), _less(c, a))
        scale = (1 if _dot(normal, a) > 0 else -1) / sqrt(_dot(normal, normal))
        normal = tuple(scale * one for one in normal)
        heights = [_dot(normal, _less(corner, a)) for corner in corners]
        own = tuple(number for number, height in enumerate(heights) if abs(height) < _SLACK)
        if max(heights) < _SLACK and own not in found:
            along = tuple(one / dist(a, b) for one in _less(b, a))
            flat = {n: complex(_dot(corners[n], along), _dot(corners[n], _cross(normal, along))) for n in own}
            centre = sum(flat.values()) / len(flat)
            turn = {n: cmath.phase((point - centre) / (flat[own[0]] - centre)) for n, point in flat.items()}
            found[own] = {n: flat[n] for n in sorted(own, key=lambda n: (turn[n] + _SLACK) % (2 * pi))}
    longest = max(abs(a - b) for face in found.values() for a, b in edges(list(face.values())))
    return [{n: point / longest for n, point in face.items()} for face in found.values()]


def _tab(start: complex, end: complex, is_square: bool) -> Polygon:
    """A glue tab outside an edge. Its ends slope, to fit the narrowest gap between two faces."""
    along = (end - start) / abs(end - start)
    depth = min(0.26 if is_square else 0.2, abs(end - start) * 0.3)
    slope = depth * (1 if is_square else 1.5)
    return start, start + along * complex(slope, -depth), end + along * complex(-slope, -depth), end


@cache
def unfolded(sides: int) -> Net:
    """A die of 6, 8, 10, 12 or 20 sides. Faces are laid beside the earliest neighbour, which keeps the net compact."""
    waiting = _faces(_corners(sides))
    placed, folds = [waiting.pop(0)], []
    for face in placed:
        for other in [other for other in waiting if len(other.keys() & face.keys()) == 2]:
            a, b = sorted(other.keys() & face.keys())
            turn = (face[b] - face[a]) / (other[b] - other[a])
            waiting.remove(other)
            placed.append({n: face[a] + (point - other[a]) * turn for n, point in other.items()})
            folds.append((a, b, face[a], face[b]))
    joined = {(a, b) for a, b, _, _ in folds}
    tabs: list[Polygon] = []
    for face in placed:
        numbers = list(face)
        for a, b in zip(numbers, (*numbers[1:], numbers[0]), strict=True):
            if (min(a, b), max(a, b)) not in joined:
                joined.add((min(a, b), max(a, b)))
                tabs.append(_tab(face[a], face[b], sides == 6))
    creases = (*((start, end) for _, _, start, end in folds), *((tab[0], tab[-1]) for tab in tabs))
    return _upright(Net(tuple(tuple(face.values()) for face in placed), tuple(tabs), creases))


def lone_face(sides: int) -> Net:
    """One face of a die with that many sides, or a square if there is no such die."""
    return _upright(Net(unfolded({4: 8}.get(sides, sides if sides in (8, 10, 12, 20) else 6)).faces[:1]))


def top_of(face: Polygon) -> complex:
    """The direction that is up on a face: towards its first corner, or on a square its first edge."""
    is_square = len(face) == 4 and abs(abs(face[0] - face[2]) - sqrt(2)) < _SLACK
    way = ((face[0] + face[1]) / 2 if is_square else face[0]) - sum(face) / len(face)
    return way / abs(way)


def widest_circle(face: Polygon) -> tuple[complex, float]:
    """The centre and radius of the circle that touches every edge."""
    (a, b), (_, c) = edges(face)[:2]
    # Where the lines that halve the first two corners cross.
    first = sum(face) / len(face) - a
    second = (a - b) / abs(a - b) + (c - b) / abs(c - b)
    centre = a + first * ((b - a) * second.conjugate()).imag / (first * second.conjugate()).imag
    return centre, abs(((centre - a) / (b - a)).imag * abs(b - a))


def _upright(net: Net) -> Net:
    turn = 1j / top_of(net.faces[0])
    return Net(*(tuple(tuple(turn * point for point in one) for one in part) for part in vars(net).values()))
