"""Places where every system heard the same thing, so that the reference may be the one that is wrong."""

from misheard.render import error_table
from misheard.render.places import Places
from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    rows = error_table.shared_rows(given.score("differences"))
    return {
        "count": len(rows),
        "paged": given.page_of(error_table.grouped(rows)),
        "places": Places(zip(given.corpus.ids, given.corpus.reference.texts, strict=True)),
    }


VIEW = View(
    "reference",
    "Check the reference",
    _context,
    applies=lambda corpus, options: len(corpus.systems) > 1 and not corpus.has_alternatives,
    sections=lambda corpus: ("differences",),
)
