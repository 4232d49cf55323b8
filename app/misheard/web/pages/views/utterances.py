"""Each file or row of a test set, to search and sort."""

from collections.abc import Callable
from typing import Any

from misheard.model.results import UtteranceScore
from misheard.render.places import Places
from misheard.render.prose import passage
from misheard.web.pages.view import Context, View, ViewInput

_ROWS_A_PAGE = 50
# An utterance whose two texts together have up to this many characters shows its errors in the list.
_SHORT_UTTERANCE = 1400

_SORTS: dict[str, Callable[[UtteranceScore], Any]] = {
    "errors": lambda row: (-row.errors, -(row.wer or 0)),
    "wer": lambda row: (-(row.errors if row.wer is None else row.wer), -row.errors),
    "critical": lambda row: (-(row.critical or 0), -row.errors),
    "words": lambda row: -row.reference_words,
    "id": lambda row: row.id,
}


def _context(given: ViewInput) -> Context:
    score = given.score("utterances", "critical", "differences", system=given.system).systems[0]
    rows, wanted = score.utterances or [], given.search.casefold()
    found = [
        at
        for at, row in enumerate(rows)
        if not wanted or wanted in f"{row.id}\n{row.reference}\n{row.hypothesis}".casefold()
    ]
    order = _SORTS.get(given.state.sort, _SORTS["errors"])
    paged = given.page_of(sorted(found, key=lambda at: order(rows[at])), _ROWS_A_PAGE)
    places = Places.of(score)
    short = [at for at in paged.rows if len(rows[at].reference) + len(rows[at].hypothesis) <= _SHORT_UTTERANCE]
    has_rivals = len(given.corpus.systems) > 1 and paged.rows
    return {
        "score": score,
        "paged": paged,
        "passages": {at: passage([score], places.span(rows[at].id)) for at in short},
        "rivals": given.score("utterances", only=paged.rows).systems if has_rivals else [],
    }


VIEW = View(
    "utterances",
    "Utterances",
    _context,
    applies=lambda corpus, options: len(corpus.ids) > 1,
    sections=lambda corpus: () if len(corpus.systems) > 1 else ("utterances", "differences"),
)
