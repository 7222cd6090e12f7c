"""`frozen` classes compare, hash and print as the standard library's do, since cache keys rest on that."""

import pickle
from dataclasses import dataclass, field, replace
from itertools import product

import pytest

from generator.frozen import frozen


def family(decorator):
    @decorator
    class Empty:
        pass

    @decorator
    class One(Empty):
        name: object

    @decorator
    class Many(One):
        count: int = 1
        place: str = field(default="", repr=False, compare=False)
        data: bytes = field(default=b"", repr=False)

    @decorator
    class Twin(Many):
        pass

    many = Many("a")
    changed = (replace(many, **change) for change in ({}, {"count": 2}, {"place": "b"}, {"data": b"c"}))
    return [Empty(), Empty(), One("a"), One(("a", 1)), One(many), many, *changed, Twin("a"), "a"]


def test_they_behave_as_frozen_dataclasses_do():
    ours, usual = family(frozen), family(dataclass(frozen=True))
    assert list(map(repr, ours)) == list(map(repr, usual))
    assert [a == b for a, b in product(ours, ours)] == [a == b for a, b in product(usual, usual)]
    assert len(set(ours)) == len(set(usual)) == 9


@frozen(slots=True, kw_only=True)
class Named:
    name: str

    def __repr__(self):
        return self.name


def test_options_and_an_own_repr_are_kept():
    assert repr(pickle.loads(pickle.dumps(Named(name="a")))) == "a"
    with pytest.raises(TypeError):
        Named("a")
