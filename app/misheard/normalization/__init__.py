"""Text to comparable words, each of which keeps its place in the text."""

from functools import lru_cache

from misheard.languages.cache import LANGUAGES_KEPT
from misheard.languages.registry import NEUTRAL, language_for
from misheard.languages.word import Normalizer
from misheard.model.function_normalizer import FunctionNormalizer
from misheard.model.options import NormalizerName, Options
from misheard.normalization.fillers import WithoutFillers
from misheard.normalization.standard import ALL_GROUPS, BASIC_GROUPS, RuleNormalizer
from misheard.normalization.third_party import ThirdPartyNormalizer, Verbatim, jiwer_words


def normalizer_for(options: Options) -> Normalizer:
    language = options.base_language
    if isinstance(name := options.normalizer, FunctionNormalizer):
        normalizer: Normalizer = ThirdPartyNormalizer(name.words, guide=_named("standard", language))
    else:
        normalizer = _named(name, language if name == "standard" else "")
    return WithoutFillers(normalizer, language_for(language).fillers) if options.ignore_fillers else normalizer


@lru_cache(1)
def as_written_in(language: str) -> Normalizer:
    """`standard` without the rules that rewrite a word or leave one out."""
    return RuleNormalizer(language_for(language), (*BASIC_GROUPS, "script"))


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
