import pytest

from rulepress.load.text.inline import Inline
from rulepress.model.finding import Findings
from rulepress.model.source import Position, Source
from tests.support import make_game


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return make_game(
        tmp_path_factory.mktemp("game"),
        """
        title: T
        roles: {hero: {name: Hero, plural: Heroes}}
        resources:
          health: {name: Health, of: hero, start: 12, also: [Hit Points], icon: hearts}
          ki: {name: 気, of: hero}
        actions: {rest: {name: Long Rest}}
        """,
    )


def parse(game, text, **options):
    findings = Findings()
    return Inline(game, findings).parse(Source(text, Position("t")), **options), findings


def sketch(text):
    return "|".join(
        "*" * s.italic + "!" * s.bold + (f"{s.kind}:{s.ref}:" if s.ref else "") + s.text for s in text.spans
    )


@pytest.mark.parametrize(
    "typed",
    ["2*X", "2*X and 3*Y", "a * b * c", "#1", "_____", "<cost>", "R&D", "*/*", "10:30:45", "a\\b", "**open", "<b>open",
     "<script>x</script>", "`a` [b](c) _d_", ":no-such-icon:", "heroic health", "2**3 or 4**2", "5* or 6*"],
)  # fmt: skip
def test_all_else_is_literal(game, typed):
    text, findings = parse(game, typed)
    assert (sketch(text), findings) == (typed, [])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a **b** *c*", "a |!b| |*c"),
        ("***both***", "*!both"),
        ("**a *b* c**", "!a |*!b|! c"),
        ("<B>a</b><i>b</i><br/>c\nd", "!a|*b|\n|c|\n|d"),
        ("Heroes lose 2 Hit Points", "term:hero:Heroes| lose 2 |term:health:Hit Points"),
        ("**Hero's**", "!term:hero:Hero|!'s"),
        ("\\Hero \\*a\\* \\:hearts:", "Hero |*a|* |:hearts:"),
        ("Note:hearts::health: :d6:", "Note|icon:hearts:|icon:health:| |icon:d6:"),
        ("[[rest]], [[rest|nap]]", "cite:rest:Long Rest|, |cite:rest:nap"),
        ("{{ resources.health.start }}", "value:resources.health.start:12"),
        ("2点の気を得る", "2点の|term:ki:気|を得る"),
    ],
)
def test_markup(game, typed, expected):
    assert sketch(parse(game, typed)[0]) == expected


def test_chapters_add_links_code_and_soft_line_ends(game):
    text, _ = parse(game, "_a_\n`Hero` [b](https://example.org/x) \\# snake_case_name", chapter=True)
    assert sketch(text) == "*a| |Hero| |link:https://example.org/x:b| |# snake_case_name"


def test_a_script_link_is_never_a_link(game):
    text, findings = parse(game, "[b](javascript:alert(1))", chapter=True)
    assert (sketch(text), findings[0].code) == ("b", "data-citation")


def test_a_value_that_does_not_resolve_warns_and_prints_as_typed(game):
    text, (finding,) = parse(game, "Heal {{ resources.helth.start }}")
    assert text.plain == "Heal {{ resources.helth.start }}"
    assert (finding.severity, finding.at.column, finding.help) == ("warning", 6, 'did you mean "health"?')


def test_a_path_reaches_only_keys_of_the_format(game):
    assert [parse(game, path)[0].plain for path in ("{{ folder }}", "{{ title.upper }}")] == [
        "{{ folder }}",
        "{{ title.upper }}",
    ]


def test_a_broken_citation_is_an_error(game):
    (finding,) = parse(game, "See [[rset]].")[1]
    assert (finding.severity, finding.help) == ("error", 'did you mean "rest"?')
