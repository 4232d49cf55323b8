"""From files or texts to a test set: each reference beside what each system made of it.

Nothing is dropped or shifted in silence. What is missing counts as deletions, what is extra is left out,
both are named in a notice, and what cannot be paired for certain is refused.
"""

from misheard.pairing.sources import pair_sources
from misheard.pairing.texts import pair_texts

__all__ = ["pair_sources", "pair_texts"]
