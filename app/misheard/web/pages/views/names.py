"""How often each name, and each of the user's terms, was heard right."""

from misheard.render.names_table import names_by_system
from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    # The terms' recall comes with the critical counts, which cost a second opinion from other normalizers.
    report = given.score("differences", "critical") if given.options.terms else given.score("differences")
    return {
        "systems": report.systems,
        "paged": given.page_of(names_by_system(report.systems)),
        "with_wrong_names": [
            at for at, score in enumerate(report.systems) if any("name" in row.kinds for row in score.differences or ())
        ],
    }


VIEW = View("names", "Names and terms", _context, sections=lambda corpus: ("differences",))
