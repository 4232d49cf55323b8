"""Checking a draft: the places where the systems disagree, and then the whole. It shows no figure."""

from misheard.references.disputes import unsettled
from misheard.render.marks import TurnStart, speaker_marks
from misheard.render.places import words_around
from misheard.render.prose import prose
from misheard.web.pages.correcting import editable, places_in
from misheard.web.pages.view import Context, ViewInput, clamp

_CONTEXT = 90


def draft_context(given: ViewInput) -> Context:
    corrected, corpus = given.corrected, given.corpus
    has_disputes = len(corpus.systems) > 1
    remaining = unsettled(corrected, given.score("differences").systems) if has_disputes else []
    context: Context = {"has_disputes": has_disputes, "remaining": len(remaining)}
    if given.state.view == "whole" or not has_disputes:
        row = clamp(given.state.utterance, len(corpus.ids))
        scores = given.score("differences", "speakers", only=[row]).systems
        # No error is marked: the ear should not be led, and the marks would show which system is ahead.
        text = corpus.reference.texts[row]
        shown = prose(text, [mark for mark in speaker_marks(scores, (0, len(text))) if isinstance(mark, TurnStart)])
        places = places_in(shown, corrected, row, scores, corpus.systems)
        return context | {"step": "whole", "utterance": row, "prose": shown, "places": places}
    if remaining:
        # Skipping the last place goes round to the first.
        position = given.state.page % len(remaining)
        row, start, end, versions, _, time = remaining[position]
        context |= {
            "position": position,
            "place": editable(corrected, row, (start, end), [time], versions),
            "around": words_around(corpus.reference.texts[row], start, end, _CONTEXT),
        }
    return context | {"step": "disputes"}
