"""Punctuation, capitals and number formats, which the rate leaves out."""

from misheard.web.pages.view import Context, View, ViewInput


def _context(given: ViewInput) -> Context:
    return {"score": given.score("formatting", system=given.system).systems[0]}


VIEW = View("formatting", "Formatting", _context)
