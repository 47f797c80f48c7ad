"""The shared equality, hash and repr give what `dataclass` would have written."""

import pickle
from dataclasses import field, fields, make_dataclass, replace

import pytest

from rulepress.model import script
from rulepress.model.cards import Card
from rulepress.model.chapter import Divider
from rulepress.model.source import Position
from rulepress.model.text import literal

RECORDS = [Card(id="ox", name="{Ox}", text=literal("Pull.")), Divider(), script.Name("ox"), script.Pass()]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: type(record).__name__)
def test_a_record_prints_as_a_plain_dataclass_does(record):
    plain = make_dataclass(type(record).__name__, [(f.name, object, field(repr=f.repr)) for f in fields(record)])
    assert repr(record) == repr(plain(*(getattr(record, f.name) for f in fields(record))))
    assert pickle.loads(pickle.dumps(record)) == record


def test_records_are_equal_by_class_and_meaning_but_not_position():
    card = RECORDS[0]
    assert len({card, replace(card, at=Position("cards.csv", 7))}) == 1
    assert card != replace(card, cost="2")
    assert script.Pass(start=3) == script.Pass() != Divider()
    assert script.Name("ox") != script.Constant("ox")
