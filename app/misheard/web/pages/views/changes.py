"""What one system does better and worse than a baseline."""

from misheard.api import run_evaluate
from misheard.model.corpus import Corpus
from misheard.model.options import Options
from misheard.render.changed_utterances import side_by_side
from misheard.render.changes import highlights
from misheard.render.places import Places
from misheard.web.pages.view import Context, View, ViewInput, clamp
from misheard.web.sharing import with_a_helper

_ROWS_A_PAGE = 50


def _context(given: ViewInput) -> Context:
    systems = given.corpus.systems
    baseline = clamp(given.state.baseline, len(systems))
    others = [at for at in range(len(systems)) if at != baseline]
    system = given.system if given.system in others else others[0]
    options = given.options.replace(baseline=systems[baseline].name, include=())
    report = run_evaluate(given.corpus, options, with_a_helper)
    changes = (report.changes or [])[others.index(system)]
    shown = highlights(report, changes)
    lists = {
        "new": ("New errors", len(changes.new), shown.new),
        "fixed": ("Fixed errors", len(changes.fixed), shown.fixed),
        "worse": ("Worse utterances", len(shown.worse), shown.worse),
        "better": ("Better utterances", len(shown.better), shown.better),
        "words": ("Newly wrong words", len(shown.words), shown.words),
        "groups": ("Groups that moved", len(shown.groups), shown.groups),
    }
    offered = {name: (title, count) for name, (title, count, _) in lists.items() if count}
    chosen = given.state.kind if given.state.kind in offered else next(iter(offered), None)
    owner = baseline if chosen == "fixed" else system
    paged = given.page_of(lists[chosen][2] if chosen else [], _ROWS_A_PAGE)
    return {
        "baseline": baseline,
        "system": system,
        "shown": shown,
        "lists": offered,
        "list": chosen,
        "paged": paged,
        "utterances": side_by_side(report, changes, paged.rows) if chosen in ("worse", "better") else [],
        "owner": owner,
        "places": Places.of(report.systems[owner]),
    }


def _applies(corpus: Corpus, options: Options) -> bool:
    return len(corpus.systems) > 1 and any(corpus.reference.lengths)


VIEW = View("changes", "Changes", _context, _applies)
