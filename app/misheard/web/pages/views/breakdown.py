"""The rate by speaker, recording or any other column."""

from misheard.comparison.groups import breakdown_columns
from misheard.model.corpus import Corpus
from misheard.model.options import Options
from misheard.render.systems import groups_by_label
from misheard.web.pages.view import Context, View, ViewInput, clamp


def _context(given: ViewInput) -> Context:
    systems = given.score().systems
    column = clamp(given.state.column, len(systems[0].breakdowns))
    return {"systems": systems, "column": column, "paged": given.page_of(groups_by_label(systems, column))}


def _applies(corpus: Corpus, options: Options) -> bool:
    return bool(breakdown_columns(corpus))


VIEW = View("breakdown", "Breakdown", _context, _applies)
