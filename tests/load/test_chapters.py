from rulepress.load.game import load_game
from rulepress.model import chapter as blocks
from rulepress.model.record import walk
from tests.support import make_game, write_files

GAME = "title: T\nactions: {rest: {name: Rest}}"
PLAY = """
# Playing

An opening, see [[nap]].

## Turns {#turns}

On your turn you may
take a Rest. {#nap explains=rest optional}
- first
  - nested
- second {#second}

![[rest]]

> A call-out with <script>alert(1)</script>.

| Roll | Result |
|---:|---|
| 1 | a \\| b |

```
# not a heading
```
"""


def test_a_chapter_becomes_blocks_with_numbered_rules(tmp_path):
    game = make_game(tmp_path, GAME, {"rules/10-play.md": PLAY, "rules/2-setup.md": "Shuffle."})
    setup, play = game.chapters
    assert (setup.name, play.id, play.name, play.number) == ("Setup", "play", "Playing", "2")
    opening, heading, rule, bullets, embed, aside, grid, code = play.blocks
    assert opening.text.plain == "An opening, see 2.1.1."
    assert (heading.id, heading.number) == ("turns", "2.1")
    assert (rule.text.plain, rule.explains, rule.optional) == ("On your turn you may take a Rest.", ("rest",), True)
    assert isinstance(bullets.items[0][1], blocks.Bullets)
    assert game.find("second").number == "2.1.2"
    assert embed.ref == "rest"
    assert aside.blocks[0].text.plain == "A call-out with <script>alert(1)</script>."
    assert (grid.align, grid.rows[0][1].plain) == (("right", "left"), "a | b")
    assert code.text == "# not a heading"


def test_every_passage_knows_where_its_words_stand(tmp_path):
    game = make_game(tmp_path, GAME, {"rules/play.md": PLAY})
    lines = (tmp_path / "rules/play.md").read_text().split("\n")
    passages = list(walk(game.chapters, blocks.Passage))
    assert len(passages) == 6
    for passage in passages:
        source = passage.text.source
        last = source.text.split()[-1]
        at = source.position(source.text.rindex(last))
        assert lines[at.line - 1][at.column - 1 :].startswith(last)


def test_broken_references_and_repeated_ids_are_findings(tmp_path):
    text = "A. {#a explains=rset}\n\nB. {#a}\n\n![[nothing]]\n\n![x](../../secret.png)\n"
    _, findings = load_game(write_files(tmp_path, {"game.yaml": GAME, "rules/a.md": text}))
    assert sorted((f.at.line, f.code) for f in findings) == [
        (1, "data-unknown-name"),
        (3, "data-duplicate"),
        (5, "data-unknown-name"),
        (7, "data-path"),
    ]
