from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.values import Lexicon

NAMES = (
    *("Copper Ladle", "copper ladle", "The Copper Kettle", "Ladle", "Harbour Lights Inn", "Harbor Lights", "!!"),
    *("New York", "NYC", "Los Angeles", "LA", "Pier 39", "RX-20417", "Kettering", "Blue Fern Diner"),
)
QUERIES = (*NAMES, "coper ladle", "ketering", "the kettle", "HLI", "new york city", "lights", "blue fern", "big apple")
names = st.lists(st.sampled_from(NAMES), unique=True)
synonyms = st.sampled_from([{}, {"place": {"New York": ["Big Apple", "Ladle"]}}])
codes = st.sampled_from([(), ("place",)])


def answers(lexicon):
    return [(lexicon.match("place", query), lexicon.find(f"Take me to {query} now")) for query in QUERIES]


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(names, st.integers(0, len(NAMES)), names, synonyms, synonyms, codes, codes, st.booleans())
def test_an_earlier_lexicon_changes_no_answer_and_is_not_changed(
    places, cut, others, old_synonyms, new_synonyms, old_codes, new_codes, grows
):
    earlier = Lexicon({"place": places[:cut] if grows else others, "other": others}, old_synonyms, old_codes)
    before = answers(earlier)
    later = {"place": places, "other": others if grows else []}
    assert answers(Lexicon(later, new_synonyms, new_codes, earlier)) == answers(Lexicon(later, new_synonyms, new_codes))
    assert answers(earlier) == before
