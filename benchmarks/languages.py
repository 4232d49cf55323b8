"""Times each language against English, on test sets made alike from its commonest words.

Run it as `python benchmarks/languages.py [CODE ...]`.
"""

import random
import sys
import time

from wordfreq import get_frequency_dict

import misheard
from misheard.languages.numbers.spellouts import spellouts

CODES = ["de", "fr", "es", "ru", "ar", "hi", "vi", "ko", "zh", "ja"]
ROWS, WORDS_IN_A_ROW = 1_500, 18
# The shares of words that are substituted, that are deleted, and that are digits which the transcript spells out.
SUBSTITUTED, DELETED, SPELLED_OUT = 0.08, 0.02, 0.002


def made_up_set(code):
    """References and their transcripts."""
    chance = random.Random(1)
    frequencies = {word: each for word, each in get_frequency_dict(code, "small").items() if word[0].isalpha()}
    words = iter(chance.choices(list(frequencies), list(frequencies.values()), k=2 * ROWS * WORDS_IN_A_ROW))
    spell, space = spellouts(code)[0].of, "" if code in ("zh", "ja") else " "

    def pair():
        draw, word, value = chance.random(), next(words), chance.randrange(10 ** chance.randint(1, 4))
        if draw < SPELLED_OUT:
            return str(value), spell(value)
        return word, next(words) if draw < SUBSTITUTED else "" if draw < SUBSTITUTED + DELETED else word

    rows = [list(zip(*(pair() for _ in range(WORDS_IN_A_ROW)), strict=True)) for _ in range(ROWS)]
    return [space.join(said) + "." for said, _ in rows], [space.join(heard) for _, heard in rows]


def microseconds(code, include):
    """For each unit of the reference: the best of five runs, so that the language's tables are already built."""
    references, transcripts = made_up_set(code)
    times = []
    for _ in range(5):
        start = time.process_time()
        [score] = misheard.evaluate(references, {"system": transcripts}, language=code, include=include).systems
        times.append(time.process_time() - start)
    return min(times) / score.reference_words * 1e6


if __name__ == "__main__":
    english = [microseconds("en", include) for include in ([], None)]
    print(f"en  counts {english[0]:.2f} µs, report {english[1]:.2f} µs")
    for code in sys.argv[1:] or CODES:
        counts, report = (microseconds(code, include) for include in ([], None))
        print(f"{code}  counts {counts / english[0]:.1f} times, report {report / english[1]:.1f} times")
