import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from counterparts.router.embedding.embedder import load_embedder
from counterparts.router.keyless.english import load_english
from counterparts.router.keyless.entry import make_entry
from counterparts.router.keyless.judge import in_doubt
from counterparts.router.keyless.query import queries_for
from counterparts.router.lang import load_language
from tests.router.shop import record

ENGLISH = load_language("en")


def scores(ask, *records, cues=()):
    query, _ = queries_for(ask, {}, load_embedder(), ENGLISH)
    entries = [make_entry(each, cues, load_embedder(), ENGLISH) for each in records]
    return load_english().reranker.scores(query, entries)


def test_it_tells_an_answer_from_a_paper_on_the_same_subject():
    quote = record("quote", "Kiln quote", "A new kiln is £4,200, and would be delivered in six weeks.")
    manual = record("manual", "Kiln manual", "Let the kiln cool for six hours before you open its door.")
    assert scores("How soon could a new kiln arrive?", quote, manual).argmax() == 0
    assert scores("How soon after a firing may the kiln be opened?", quote, manual).argmax() == 1


def test_it_reads_the_part_of_a_long_record_that_is_nearest_to_the_ask():
    filler = [f"Shelf {number} was swept and its jars were put back in order." for number in range(60)]
    answer = "The alarm on the back door is serviced by a firm from the next town."
    with_it, without = scores(
        "Who services the alarm?", record("a", "Notes", *filler, answer), record("b", "Notes", *filler)
    )
    assert with_it > 0 > without


def test_only_a_close_call_is_reranked():
    def chosen(*logits):
        return in_doubt(np.array([logits, logits], np.float32).T)

    assert chosen(6, -1, -8) == chosen(-8, -9) == []
    assert chosen(5, 6, -8) == [1, 0]
    assert chosen(-8, 0) == [1]
    assert len(chosen(*[0] * 14)) == 2


@settings(max_examples=15, deadline=None)
@given(st.text(min_size=1, max_size=9), st.text(min_size=1, max_size=9), st.integers(1, 300))
def test_any_text_gets_a_score(ask, text, times):
    paper = record("paper", text * times, f"It says {text * times}")
    assert np.isfinite(scores(ask * times, paper, cues=[f"What is {text * times}?"])).all()
