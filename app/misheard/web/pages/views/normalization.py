"""What each group of rules took off the rate, and the rate under other settings."""

from itertools import pairwise

from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    score = given.score("normalization", system=given.system).systems[0]
    rates = [stage.wer or 0 for stage in score.normalization.waterfall] if score.normalization else []
    # A step's bar runs from the lower of the rates before and after it.
    return {"score": score, "bar_starts": [min(step) for step in pairwise(rates)]}


VIEW = View("normalization", "Normalization", _context)
