"""`Frozen` is held to the standard library's frozen dataclass, its slow twin."""

import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from rulepress.model.frozen import Frozen


class Quick(Frozen):
    name: str
    sides: tuple = ()
    line: int = field(default=0, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Usual:
    name: str
    sides: tuple = ()
    line: int = field(default=0, compare=False, repr=False, kw_only=True)


class One(Frozen):
    value: object


class Bare(Frozen):
    pass


class Keyed(Frozen, kw_only=True):
    name: str = ""


class KeyedChild(Keyed):
    size: int


@pytest.mark.parametrize(
    ("given", "named"), [(("100%",), {}), (("die", (1, 2)), {"line": 3}), ((), {"sides": ("%r",), "name": "é'"})]
)
def test_it_holds_prints_and_hashes_what_a_dataclass_does(given, named):
    quick, usual = Quick(*given, **named), Usual(*given, **named)
    assert asdict(quick) == asdict(usual)
    assert repr(quick) == repr(usual).replace("Usual", "Quick")
    assert hash(quick) == hash(usual)
    assert asdict(pickle.loads(pickle.dumps(quick))) == asdict(replace(quick)) == asdict(usual)


@pytest.mark.parametrize("kind", [Quick, Usual])
@pytest.mark.parametrize(
    ("given", "named"), [((), {}), (("a", (), 3), {}), (("a",), {"name": "b"}), (("a",), {"x": 1}), ((), {"x": 1})]
)
def test_a_missing_spare_repeated_or_unknown_value_is_refused(kind, given, named):
    with pytest.raises(TypeError):
        kind(*given, **named)


def test_only_compared_fields_and_the_class_tell_two_apart():
    assert Quick("a", line=1) == Quick("a", line=2)
    assert Quick("a") != Quick("a", (1,))
    assert Quick("a") != Usual("a")
    assert len({One(1), One(1), One((1,)), Bare(), Bare()}) == 3
    assert (repr(One((1, 2))), repr(Bare())) == ("One(value=(1, 2))", "Bare()")


def test_it_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Quick("a").name = "b"
    with pytest.raises(FrozenInstanceError):
        del Quick("a").name


def test_keyword_only_is_inherited():
    assert KeyedChild(size=2).name == ""
    with pytest.raises(TypeError):
        KeyedChild(2)
