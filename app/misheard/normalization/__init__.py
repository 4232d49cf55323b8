"""Text to comparable words, each of which keeps its place in the text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from misheard.languages.cache import LANGUAGES_KEPT
from misheard.languages.registry import NEUTRAL, language_for
from misheard.languages.word import Group, Normalizer
from misheard.model.function_normalizer import FunctionNormalizer
from misheard.model.options import NormalizerName, Options
from misheard.model.results import Span
from misheard.normalization.fillers import find_fillers
from misheard.normalization.standard import ALL_GROUPS, BASIC_GROUPS, RuleNormalizer, splice
from misheard.normalization.third_party import ThirdPartyNormalizer, Verbatim, jiwer_words


@dataclass(frozen=True, slots=True)
class WithoutFillers:
    normalizer: Normalizer
    fillers: frozenset[str]

    @property
    def groups(self) -> frozenset[Group]:
        return self.normalizer.groups

    def words(self, text: str) -> Sequence[str]:
        words = self.normalizer.words(text)
        return splice(words, self._removals(words))

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        words, spans = self.normalizer.located(text)
        removals = self._removals(words)
        return splice(words, removals), splice(spans, removals)

    def _removals(self, words: Sequence[str]) -> list[tuple[int, int, tuple[()]]]:
        return [(at, at + 1, ()) for at in find_fillers(words, self.fillers)]


def normalizer_for(options: Options) -> Normalizer:
    language = options.base_language
    if isinstance(name := options.normalizer, FunctionNormalizer):
        normalizer: Normalizer = ThirdPartyNormalizer(name.words, guide=_named("standard", language))
    else:
        normalizer = _named(name, language if name == "standard" else "")
    return WithoutFillers(normalizer, language_for(language).fillers) if options.ignore_fillers else normalizer


# Each normalizer holds a bounded cache of words, so this bounds them all.
@lru_cache(LANGUAGES_KEPT)
def _named(name: NormalizerName, language: str) -> Normalizer:
    match name:
        case "standard":
            return RuleNormalizer(language_for(language), ALL_GROUPS)
        case "basic":
            return RuleNormalizer(NEUTRAL, BASIC_GROUPS)
        case "none":
            return Verbatim()
        case "jiwer":
            return ThirdPartyNormalizer(jiwer_words(), guide=Verbatim(str.lower))
    from misheard.normalization.whisper import WhisperBasic, WhisperEnglish

    if name == "whisper":
        return ThirdPartyNormalizer(WhisperEnglish(), guide=_named("standard", "en"))
    return ThirdPartyNormalizer(WhisperBasic(), guide=_named("basic", ""))
