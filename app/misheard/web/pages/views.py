"""The views under the summary. Each scores only what it shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, NamedTuple

from misheard.api import run_evaluate
from misheard.comparison.report import breakdown_columns
from misheard.comparison.units import grouping_of
from misheard.model.corpus import Corpus, Side
from misheard.model.options import Options, Section
from misheard.model.results import Report, UtteranceScore
from misheard.render import error_table
from misheard.render.marks import word_by_word
from misheard.render.names_table import names_by_system
from misheard.render.places import Places
from misheard.render.prose import passage, prose
from misheard.render.systems import groups_by_label
from misheard.web.pages.form import State

Context = dict[str, Any]

_ROWS_A_PAGE = 50
_GROUPS_A_PAGE = 100
# An utterance of up to this many characters shows its errors in the list.
_SHORT_UTTERANCE = 700

SORTS: dict[str, Callable[[UtteranceScore], Any]] = {
    "errors": lambda row: (-row.errors, -(row.wer or 0)),
    "wer": lambda row: (-(row.errors if row.wer is None else row.wer), -row.errors),
    "critical": lambda row: (-(row.critical or 0), -row.errors),
    "words": lambda row: -row.reference_words,
    "id": lambda row: row.id,
}


class Paged(NamedTuple):
    rows: Sequence[Any]
    page: int
    pages: int
    total: int


@dataclass(frozen=True, slots=True)
class Scene:
    """What a view is drawn from."""

    corpus: Corpus
    options: Options
    state: State
    search: str
    report: Report | None = None
    """The whole corpus, where the summary has scored it already."""

    @property
    def system(self) -> int:
        return min(max(0, self.state.system), len(self.corpus.systems) - 1)

    def scored(self, *sections: Section, system: int | None = None, only: Sequence[int] | None = None) -> Report:
        corpus, known = self.corpus, self.report
        if len(corpus.ids) > 1 and only is not None:
            corpus, known = _part_of(corpus, only), None
        if system is not None:
            corpus = replace(corpus, systems=[corpus.systems[system]])
            known = known and replace(known, systems=[known.systems[system]])
        if known and all(known.systems[0][section] is not None for section in sections):
            return known
        return run_evaluate(corpus, self.options.but(include=sections))

    def paged(self, rows: Sequence[Any], size: int) -> Paged:
        pages = max(1, ceil(len(rows) / size))
        page = min(max(0, self.state.page), pages - 1)
        return Paged(rows[page * size : (page + 1) * size], page, pages, len(rows))


def _part_of(corpus: Corpus, positions: Sequence[int]) -> Corpus:
    def part(side: Side) -> Side:
        timings = {new: side.timings[old] for new, old in enumerate(positions) if old in side.timings}
        return Side(side.name, [side.texts[at] for at in positions], timings)

    ids, systems = [corpus.ids[at] for at in positions], [part(system) for system in corpus.systems]
    return Corpus(ids, part(corpus.reference), systems, has_alternatives=corpus.has_alternatives)


def alignment(scene: Scene) -> Context:
    corpus, state = scene.corpus, scene.state
    utterance = min(max(0, state.utterance), len(corpus.ids) - 1)
    can_stack = len(corpus.systems) > 1 and not corpus.has_alternatives
    if stacked := can_stack and state.system < 0:
        scores = scene.scored("differences", only=[utterance]).systems
        shown = passage(scores, (0, len(scores[0].reference_text or "")))
    else:
        scores = scene.scored("alignment", "differences", system=scene.system, only=[utterance]).systems
        shown = prose(*word_by_word(scores[0], state.words == "normalized"))
    return {"prose": shown, "scores": scores, "utterance": utterance, "can_stack": can_stack, "stacked": stacked}


def errors(scene: Scene) -> Context:
    score = scene.scored("differences", "critical", "utterances", system=scene.system).systems[0]
    counts = error_table.filter_counts(score)
    kind = scene.state.kind if counts[scene.state.kind] else "all"
    groups = error_table.grouped(score.differences or (), kind)
    return {
        "score": score,
        "counts": counts,
        "kind": kind,
        "uncounted": error_table.uncounted(score, kind),
        "paged": scene.paged(groups, _GROUPS_A_PAGE),
        "shown": error_table.Group([row for group in groups for row in group.rows]),
        "places": Places.of(score),
    }


def utterances(scene: Scene) -> Context:
    score = scene.scored("utterances", "critical", "differences", system=scene.system).systems[0]
    rows, wanted = score.utterances or [], scene.search.casefold()
    found = [
        at
        for at, row in enumerate(rows)
        if not wanted or wanted in f"{row.id}\n{row.reference}\n{row.hypothesis}".casefold()
    ]
    order = SORTS.get(scene.state.sort, SORTS["errors"])
    paged = scene.paged(sorted(found, key=lambda at: order(rows[at])), _ROWS_A_PAGE)
    places = Places.of(score)
    short = [at for at in paged.rows if len(rows[at].reference) + len(rows[at].hypothesis) <= 2 * _SHORT_UTTERANCE]
    has_rivals = len(scene.corpus.systems) > 1 and paged.rows
    return {
        "score": score,
        "paged": paged,
        "passages": {at: passage([score], places.span(rows[at].id)) for at in short},
        "rivals": scene.scored("utterances", only=paged.rows).systems if has_rivals else [],
    }


def breakdown(scene: Scene) -> Context:
    systems = scene.scored().systems
    column = min(max(0, scene.state.column), len(systems[0].breakdowns) - 1)
    return {
        "systems": systems,
        "column": column,
        "paged": scene.paged(groups_by_label(systems, column), 2 * _ROWS_A_PAGE),
    }


def names(scene: Scene) -> Context:
    # The terms' recall comes with the critical counts, which cost a second opinion from other normalizers.
    systems = (scene.scored("differences", "critical") if scene.options.terms else scene.scored("differences")).systems
    return {"systems": systems, "paged": scene.paged(names_by_system(systems), 2 * _ROWS_A_PAGE)}


def reference(scene: Scene) -> Context:
    rows = error_table.shared_rows(scene.scored("differences"))
    return {
        "count": len(rows),
        "paged": scene.paged(error_table.grouped(rows), _GROUPS_A_PAGE),
        "places": Places(zip(scene.corpus.ids, scene.corpus.reference.texts, strict=True)),
    }


def normalization(scene: Scene) -> Context:
    return {"score": scene.scored("normalization", system=scene.system).systems[0]}


def formatting(scene: Scene) -> Context:
    return {"score": scene.scored("formatting", system=scene.system).systems[0]}


class View(NamedTuple):
    title: str
    draw: Callable[[Scene], Context]
    sections: tuple[Section, ...]
    """What the summary can score on its behalf, to save a second pass."""


def views_for(corpus: Corpus, options: Options) -> dict[str, View]:
    """The views that make sense here. The first is the one that opens."""
    is_set, several = len(corpus.ids) > 1, len(corpus.systems) > 1
    views = {}
    if is_set:
        views["utterances"] = View("Utterances", utterances, () if several else ("utterances", "differences"))
        views["alignment"] = View("Alignment", alignment, ())
    else:
        views["alignment"] = View("Alignment", alignment, ("differences",) if several else ("differences", "alignment"))
    views["errors"] = View("Errors", errors, () if several else ("differences", "utterances"))
    views["names"] = View("Names and terms", names, ("differences",))
    if several and not corpus.has_alternatives:
        views["reference"] = View("Check the reference", reference, ("differences",))
    if breakdown_columns(corpus, grouping_of(corpus, options.group_column)):
        views["breakdown"] = View("Breakdown", breakdown, ())
    views["normalization"] = View("Normalization", normalization, ())
    views["formatting"] = View("Formatting", formatting, ())
    return views
