import pickle

import pytest

from rulepress.load.game import load_game
from rulepress.model.record import fingerprint
from rulepress.model.values import Range
from tests.support import make_game, write_files

HERO = "title: T\nroles: {hero: {name: Hero}}\n"


def problems(folder, yaml, files=None):
    return load_game(write_files(folder, {"game.yaml": yaml, **(files or {})}))[1]


def test_scalars_are_typed_by_the_schema_and_not_by_yaml(tmp_path):
    game = make_game(tmp_path, "title: no\nversion: 1.10\nplayers: 2–4\nactions: {rest: {cost: 010, type: 1:30}}")
    assert (game.title, game.version, game.players) == ("no", "1.10", Range(2, 4))
    assert (game.actions["rest"].cost, game.actions["rest"].type) == ("010", "1:30")


def test_every_problem_is_reported_in_one_run_with_its_place(tmp_path):
    found = problems(
        tmp_path,
        """
        title: T
        playres: 2
        roles: {hero: {name: Héro, count: lots}}
        resources:
          gold: {of: heor}
          gold: {of: hero}
        """,
    )
    assert {(f.code, str(f.at), f.help) for f in found} == {
        ("data-unknown-key", "game.yaml:2:1", 'did you mean "players"?'),
        ("data-value", "game.yaml:3:35", "write a number or a rising range, such as 2-4"),
        ("data-unknown-name", "game.yaml:5:14", 'did you mean "hero"?'),
        ("data-duplicate", "game.yaml:6:3", "remove or rename one of them"),
    }


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("text: Gain 2 #gold", '"Gain 2 #gold"'),
        ("text: Draw up to the # of players", '"Draw up to the # of players"'),
        ("text: Choose one: run or hide", '"Choose one: run or hide"'),
        ("text: [[rest]] twice.", '"[[rest]] twice."'),
        ("text: *Flying*", '"*Flying*"'),
        ("text: **Flying** foe", '"**Flying** foe"'),
        ("text: {{ title }}", "quotes"),
        ("text: [Rare]", "quotes"),
        ("color: #ff0000", '"#ff0000"'),
        ("do: [gain(self, a), lose(self, b)]", "quotes"),
        ("do: if True: pass", '"if True: pass"'),
    ],
)
def test_what_yaml_would_mangle_says_how_to_quote_it(tmp_path, line, remedy):
    (finding,) = problems(tmp_path, f"{HERO}actions:\n  rest:\n    {line}\n")
    assert finding.at.line == 5
    assert remedy in finding.help


def test_real_comments_are_left_alone(tmp_path):
    yaml = f"{HERO}actions:\n  rest: # a comment\n    text: Rest  # why\n    count: 2 #two\n    flavor: Zzz. # why\n"
    assert problems(tmp_path, yaml) == []


@pytest.mark.parametrize(
    "written",
    [
        "text: Après a nap you gain here.",
        "text: 'It''s so: you gain here.'",
        'text: "A \\"nap\\": you gain here."',
        "text: >-\n      A nap, and then\n      you gain here.",
        "text: |\n      A nap.\n\n      You gain here.",
        "text: A long\n      nap is here.",
    ],
)
def test_every_word_of_a_text_knows_its_line_and_column(tmp_path, written):
    yaml = f"{HERO}actions:\n  rest:\n    {written}\n"
    source = make_game(tmp_path, yaml).actions["rest"].text.source
    at = source.position(source.text.index("here"))
    assert yaml.split("\n")[at.line - 1][at.column - 1 :].startswith("here")


def test_files_merge_by_top_level_key_and_clashes_name_both_places(tmp_path):
    more = {"more.yaml": "roles: {foe: {}}", "notes.yml": "site_name: Docs"}
    assert list(make_game(tmp_path, HERO, more).roles) == ["hero", "foe"]
    (finding,) = problems(tmp_path, HERO, {"more.yaml": "roles: {hero: {}}"})
    assert (finding.at.file, "game.yaml:2:9" in finding.message) == ("more.yaml", True)


def test_layout_letter_case_and_line_endings_do_not_change_the_meaning(tmp_path):
    tidy = make_game(tmp_path / "a", HERO + "actions: {rest: {color: teal, by: hero, do: 'x=1;y=2'}}")
    loose = "\ufeffTitle: T\r\nroles:\r\n hero:\r\n  Name: Hero\r\nactions:\r\n rest:\r\n  by: [hero]\r\n"
    loose += "  Colour: '#008080'\r\n  do: |\r\n   x = 1\r\n   y = 2\r\n"
    assert fingerprint(make_game(tmp_path / "b", loose)) == fingerprint(tidy)


def test_anchors_and_merge_keys_work(tmp_path):
    game = make_game(tmp_path, HERO + "actions:\n  a: &base {type: Move, cost: 1}\n  b: {<<: *base, cost: 2}")
    assert (game.actions["b"].type, game.actions["b"].cost) == ("Move", "2")


def test_an_id_is_unique_across_kinds(tmp_path):
    (finding,) = problems(tmp_path, HERO + "actions: {hero: {}}")
    assert (finding.code, finding.at.line) == ("data-duplicate", 3)


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (finding,) = problems(tmp_path, "format: 2\ntitle: T\nnovelty: 1")
    assert finding.code == "data-format"


def test_a_game_is_frozen_and_can_go_to_a_worker(tmp_path):
    game = make_game(tmp_path, HERO + "decks: {d: {cards: {a: {text: A Hero}}}}")
    with pytest.raises(TypeError):
        game.decks["d"].cards["b"] = None
    assert pickle.loads(pickle.dumps(game)) == game
