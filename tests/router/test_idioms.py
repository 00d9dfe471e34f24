import pytest

from counterparts.router.idioms import Idioms

IDIOMS = Idioms(
    {"cost": "outlays?|(?:shell|fork)(?:ed)? out", "advance": "up[- |]front", "deposit": "up front payment"}
)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("What Outlay, and who forked out?", "What cost, and who cost?"),
        ("an up front payment, up-front", "an deposit, advance"),
        ("outlaying a bombshell out", "outlaying a bombshell out"),
        ("", ""),
    ],
)
def test_the_longest_whole_figure_is_put_plainly(text, plain):
    assert IDIOMS.plainly(text, ()) == plain


def test_a_word_that_the_papers_use_stays():
    assert IDIOMS.plainly("The outlay and the outlays", {"outlay"}) == "The outlay and the cost"
