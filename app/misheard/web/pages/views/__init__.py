"""The views under the summary. Each scores only what it shows.

A view is a module with a `VIEW`, a line in `VIEWS`, and a template. Its styles go in a file in `static/styles/`.
"""

from misheard.metrics.speakers.sides import has_only_times
from misheard.model.corpus import Corpus
from misheard.model.options import Options
from misheard.web.pages.view import View
from misheard.web.pages.views import (
    alignment,
    breakdown,
    changes,
    errors,
    files,
    formatting,
    names,
    normalization,
    reference,
    speakers,
    utterances,
)

VIEWS = (
    utterances.VIEW,
    alignment.VIEW,
    errors.VIEW,
    speakers.VIEW,
    changes.VIEW,
    names.VIEW,
    reference.VIEW,
    breakdown.VIEW,
    normalization.VIEW,
    formatting.VIEW,
    files.VIEW,
)


def views_for(corpus: Corpus, options: Options) -> dict[str, View]:
    """Return the views that this input calls for, by name. The first is the one that opens."""
    views = [view for view in VIEWS if view.applies(corpus, options)]
    if has_only_times(corpus.reference) or all(map(has_only_times, corpus.systems)):
        views = [view for view in views if not view.needs_words] or views
    return {view.name: view for view in views}
