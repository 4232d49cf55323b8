"""The reference as prose, with what was heard under each error."""

from misheard.model.corpus import Corpus
from misheard.model.options import Section
from misheard.render.marks import word_by_word
from misheard.render.prose import passage, prose
from misheard.render.strip import strip
from misheard.web.pages.correcting import can_correct, places_in
from misheard.web.pages.view import Context, View, ViewInput, clamp


def _context(given: ViewInput) -> Context:
    corpus, state = given.corpus, given.state
    utterance = clamp(state.utterance, len(corpus.ids))
    can_stack = len(corpus.systems) > 1 and not corpus.has_alternatives
    if stacked := can_stack and state.system < 0:
        systems = corpus.systems
        scores = given.score("differences", "speakers", only=[utterance]).systems
    else:
        systems = [corpus.systems[given.system]]
        scores = given.score("alignment", "differences", "speakers", system=given.system, only=[utterance]).systems
    is_correctable = can_correct(given.corrected, utterance, scores[0])
    is_correcting = is_correctable and state.correcting
    if stacked or is_correcting:
        shown = passage(scores, (0, len(scores[0].reference_text or "")))
    else:
        shown = prose(*word_by_word(scores[0], state.words == "normalized"))
    return {
        "prose": shown,
        "places": places_in(shown, given.corrected, utterance, scores, systems) if is_correcting else None,
        "is_correctable": is_correctable,
        "strip": strip(shown),
        "scores": scores,
        "utterance": utterance,
        "can_stack": can_stack,
        "stacked": stacked,
    }


def _sections(corpus: Corpus) -> tuple[Section, ...]:
    if len(corpus.ids) > 1:
        return ()
    return ("differences",) if len(corpus.systems) > 1 else ("differences", "alignment")


VIEW = View("alignment", "Alignment", _context, sections=_sections)
