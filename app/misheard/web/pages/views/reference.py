"""Places where every system heard the same thing, so that the reference may be the one that is wrong."""

from misheard.model.results import Difference
from misheard.render import error_table
from misheard.render.places import Places
from misheard.web.pages.correcting import editable
from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    rows = error_table.shared_rows(given.score("differences"))
    places = Places(zip(given.corpus.ids, given.corpus.reference.texts, strict=True))

    def place_of(row: Difference) -> Context:
        address = places.address(row)
        span = address["focus"], address["focus"] + row.reference_span[1] - row.reference_span[0]
        heard = [row.hypothesis] * len(given.corpus.systems)
        return editable(given.corrected, address["utterance"], span, [row.time], heard)

    return {
        "count": len(rows),
        "paged": given.page_of(error_table.grouped(rows)),
        "places": places,
        "place_of": place_of,
    }


VIEW = View(
    "reference",
    "Check the reference",
    _context,
    applies=lambda corpus, options: len(corpus.systems) > 1 and not corpus.has_alternatives,
    sections=lambda corpus: ("differences",),
)
