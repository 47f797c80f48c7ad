"""Whatever a designer puts on a sheet, it prints inside the margins or preflight says why not."""

import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulepress.paper.kit.plan import sheet_jobs
from tests.paper.kit.pdfs import HARBOUR, findings, one, pages_inked_in_the_margin
from tests.paper.support import with_print
from tests.support import EXAMPLES, make_game

WORDS = ["", "A", "Soaked", "soaked", "d6", "[]", "[] Paid", "Anchorage", "W" * 70, "rope and tar " * 9, "Łódź ≥"]
labels = st.sampled_from(WORDS)
few = st.lists(labels, max_size=9)
grids = st.fixed_dictionaries(
    {"columns": st.lists(labels, min_size=1, max_size=12)},
    optional={"rows": st.integers(0, 12), "labels": few, "numbered": st.booleans(), "diagonal": st.booleans()},
)
KEYS = {
    **dict.fromkeys(("heading", "text", "note"), labels),
    **dict.fromkeys(("steps", "bullets", "blanks", "ticks", "slots"), few),
    **dict.fromkeys(("boxed", "wide", "new_column", "brief"), st.booleans()),
    "show": st.lists(
        st.sampled_from(["haul", "haul.1-3", "soaked", "cargo", "cargo.track", "hauling", "log"]), max_size=3
    ),
    "boxes": st.dictionaries(st.sampled_from(WORDS[1:]), st.integers(0, 30), max_size=3),
    "lines": st.integers(0, 9),
    "grid": grids,
    "share": st.sampled_from([0.1, 1, 5]),
}
plain_blocks = st.lists(st.sampled_from(list(KEYS)), min_size=1, max_size=3).flatmap(
    lambda keys: st.fixed_dictionaries({key: KEYS[key] for key in keys})
)
blocks = st.recursive(
    plain_blocks,
    lambda inner: st.builds(
        lambda key, children, boxed: {key: children, "boxed": boxed},
        st.sampled_from(["beside", "blocks"]),
        st.lists(inner, min_size=1, max_size=4),
        st.booleans(),
    ),
    max_leaves=5,
)
sheets = st.fixed_dictionaries(
    {"blocks": st.lists(blocks, max_size=4), "size": st.sampled_from(["page", "half", "quarter"])},
    optional={
        "name": labels,
        "text": labels,
        "landscape": st.booleans(),
        "folds": st.booleans(),
        "columns": st.integers(1, 4),
        "pages": st.integers(1, 2),
    },
)


@settings(derandomize=True, deadline=None, max_examples=EXAMPLES // 2)
@given(sheet=sheets, paper=st.sampled_from(["a4", "letter", "a5", "40x40mm"]))
@example(sheet={"blocks": [{}, {"blocks": [{"ticks": [""]}], "boxed": True}], "size": "half"}, paper="40x40mm")
@example(sheet={"blocks": [], "size": "half", "landscape": True}, paper="40x40mm")
def test_any_sheet_prints_or_is_reported(tmp_path_factory, sheet, paper):
    yaml = f"{HARBOUR}tracks: {{cargo: {{count: 0}}}}\nsheets: {{log: {json.dumps(sheet)}}}"
    game = with_print(make_game(tmp_path_factory.mktemp("game"), yaml), paper=(paper,))
    output = one(sheet_jobs, game, paper, "log")
    if ("print-overflow", "error") not in findings(game):
        assert output.pages <= sheet.get("pages", 1)
        assert pages_inked_in_the_margin(output) == []
