"""The language that each utterance is scored in."""

import re
from collections.abc import Sequence

from misheard.languages.codes import canonical_code
from misheard.languages.detection import row_languages
from misheard.model.corpus import Corpus
from misheard.model.options import Options

_LANGUAGE_HEADER = re.compile(
    r"(?i)(?:(?:source|src|audio|spoken)\W?_?)?(?:lang(?:uage)?|locale)(?:\W?_?(?:code|tag|id))?"
)


def languages_of(corpus: Corpus, options: Options) -> Sequence[str]:
    """A code for each utterance: the option's, or else a language column's, or else what the reference shows."""
    if options.language != "auto":
        return [canonical_code(options.language)] * len(corpus.reference)
    labels = next((cells for header, cells in corpus.columns.items() if _LANGUAGE_HEADER.fullmatch(header)), None)
    return row_languages(corpus.reference.texts, labels)
