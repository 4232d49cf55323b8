"""A row for each error, with the worst first and repeats together."""

from misheard.render import error_table
from misheard.render.places import Places
from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    score = given.score("differences", "critical", "utterances", system=given.system).systems[0]
    counts = error_table.filter_counts(score)
    kind = given.state.kind if counts[given.state.kind] else "all"
    groups = error_table.grouped(score.differences or (), kind)
    return {
        "score": score,
        "counts": counts,
        "kind": kind,
        "hidden": error_table.hidden_by_normalizer(score, kind),
        "paged": given.page_of(groups),
        "shown": error_table.Group([row for group in groups for row in group.rows]),
        "places": Places.of(score),
    }


VIEW = View(
    "errors",
    "Errors",
    _context,
    sections=lambda corpus: () if len(corpus.systems) > 1 else ("differences", "utterances"),
)
