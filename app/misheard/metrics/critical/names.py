"""Names: a capital within a sentence, an acronym, or a word that this document capitalizes elsewhere."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import ne
from typing import Literal

from misheard.languages.cache import WordCache
from misheard.languages.english.abbreviations import MONTHS, SHORT_MONTHS
from misheard.languages.word import Word, after, before, word_set
from misheard.metrics.critical.amounts import UNITS
from misheard.metrics.critical.findings import Case, Finding, as_written, ends_a_sentence
from misheard.metrics.critical.fluency import is_cut_off, is_intact

# What capitals mean in a text. German gives one to every noun, so there only acronyms and titles show a name.
Casing = Literal["names", "nouns", "none"]

# What a word's spelling alone says: no name, a name wherever it stands, or one that depends on its place.
Shape = Literal["", "acronym", "capital", "common", "month"]

SHORT_TITLES = word_set("mr mrs ms dr prof st mt")
TITLES = SHORT_TITLES | word_set("mister missus miss doctor professor saint sir herr herrn frau")

NOT_NAMES = (TITLES - {"st", "saint", "mt"}) | word_set("""
    i ok okay am pm oh no not never monday tuesday wednesday thursday friday saturday sunday q h fy
    president vice chief executive officer chairman chairwoman chair director manager secretary treasurer counsel
    prime minister senator governor mayor judge captain sergeant nurse
    senior head analyst operator ceo cfo coo cto cio cmo vp svp evp
    earnings conference call quarter fiscal results webcast
    euro dollar celsius fahrenheit
""")
_MONTHS = frozenset({*MONTHS, *SHORT_MONTHS}) - {"jan"}

# These are names only inside one (The Hague, General Motors), and often get a stray capital.
NEVER_ALONE = word_set("""
    a about after all also an and any are as at be because before but by can correct could did do does for from go
    good got great had has have he hello her here hey hi his hmm how if in is it its just let like maybe my now
    of on or our please right she so sorry sure thank thanks that the their then there these they this those to uh um
    was we well were what when where which who why with would yeah yep yes you your
    financial operating general relations investor investors
""")

# At the start of a sentence, a word before a name is part of it ("Priya Raman"), unless it is one of these.
_OPENERS = NEVER_ALONE | word_set("""
    add afternoon again although another ask both bring bye check congrats congratulations contact dear during each
    email even evening every find first get give goodbye help however inform into invite join keep last later leave
    many meanwhile meet message morning most next once only open other outside over pay perhaps phone play put remind
    ring say see send several should show since some soon start still stop take tell text though through today
    tomorrow tonight try under unless unlike until use visit welcome whether while will within without yesterday yet
""")

# Small words inside a name: Ludwig van Beethoven. "Of" is one only after an institution: Bank of Kent.
_PARTICLES = word_set("van von der den de del da di du bin ibn al")
_INSTITUTIONS = word_set("""
    academy bank board bureau church college council court department gulf house institute isle ministry museum office
    republic school states university
""")

# A lone letter is a name after these.
_LETTERED = word_set("""
    annex appendix block building class exhibit gate grade group hepatitis influenza option part plan schedule section
    series strep terminal type vitamin ward
""")

_GERMAN = word_set("der die das und ist nicht ein eine einen dem ich wir sie mit auf für zu im wird sind haben")
_OPENING = frozenset("\"“«„¿¡(['")
_SAMPLE = 1_500
_LONGEST_NAME = 8


def casing_of(texts: Iterable[str], language: str) -> Casing:
    """Judged from the start of a side's text, since one short utterance may show no capital by chance."""
    words: list[str] = []
    for text in texts:
        words += text[: 6 * _SAMPLE].split()
        if len(words) > _SAMPLE:
            break
    lowered = list(map(str.lower, words))
    capitals, lower_case = sum(map(ne, words, lowered)), sum(map(str.islower, words))
    # A few acronyms in lower-case text are not casing, and neither is A Capital On Every Word.
    if capitals * 300 <= len(words) or (lower_case * 6 < capitals and (capitals > 5 or " ".join(words).isupper())):
        return "none"
    german = list(filter(_GERMAN.__contains__, lowered))
    looks_german = language == "en" and len(set(german)) > 1 and len(german) * 10 > len(words)
    return "nouns" if language in ("de", "lb") or looks_german else "names"


def _shape(written: str) -> Shape:
    word = written.lower()
    stem = word.removesuffix("'s").replace(".", "")
    if word == written or not word[0].isalpha():
        return ""
    # MS is an illness, and no title.
    if (stem in NOT_NAMES or stem.removesuffix("s") in NOT_NAMES) and not (written.isupper() and word in SHORT_TITLES):
        return ""
    if stem in _MONTHS:
        return "month"
    if any(map(str.isupper, written[1:])):
        return "acronym"
    return "common" if word in NEVER_ALONE and len(word) > 1 else "capital"


_shape_of = WordCache(_shape).__getitem__


class Names:
    """The names among one text's words."""

    def __init__(self, case: Case, casing: Casing, in_hypothesis: bool = False) -> None:
        self._case, self._casing = case, casing
        self._words = case.hypothesis if in_hypothesis else case.reference
        self._line_starts = frozenset() if in_hypothesis else case.line_starts()

    def around(self, at: int) -> tuple[int, int] | None:
        """The whole name that the word at this position is part of."""
        words = self._words
        if not self._is_name(at):
            return None
        start = end = at
        while at - start < _LONGEST_NAME and (step := self._linked(start, -1)) and self._is_name(start - step):
            start -= step
        while end - at < _LONGEST_NAME and (step := self._linked(end, 1)) and self._is_name(end + step):
            end += step
        # "Um" in "thanks Markus Um" opens the next sentence.
        while end >= at and _shape_of(words[end].written) == "common":
            end -= 1
        if end < at:
            return None
        # The digits of COVID-19 and S3.
        has_digits = words[end].gap in ("", "-") and end + 1 < len(words) and words[end + 1].written.isdigit()
        if start == end and len(words[at]) == 1 and not (has_digits or before(words, at) in _LETTERED):
            return None
        return start, end + 1 + has_digits

    def all(self) -> Iterator[tuple[int, int]]:
        done = 0
        for at in self._capitals():
            if at >= done and (name := self.around(at)):
                yield max(done, name[0]), name[1]
                done = name[1]

    def _capitals(self) -> list[int]:
        if (capitals := self._case.capitals) is None:
            words = enumerate(self._words)
            capitals = [at for at, word in words if not word.written.islower() and _shape_of(word.written)]
            self._case.capitals = capitals
        return capitals

    def _is_name(self, at: int) -> bool:
        word = self._words[at]
        shape = _shape_of(word.written)
        # Words that a rule wrote out are no names: "I'm", "Gonna", "II".
        if not shape or is_cut_off(word) or (word.group in ("contractions", "numbers") and _is_rewritten(word)):
            return False
        if word in UNITS and before(self._words, at)[:1].isdigit():
            return False
        if shape == "acronym" or self._follows_a_title(at):
            return True
        if shape == "month" or self._casing == "nouns":
            return self._casing != "nouns" and self._is_a_surname(at)
        return not self._opens_a_sentence(at) or (word not in NEVER_ALONE and self._opens_with_a_name(at))

    def _is_a_surname(self, at: int) -> bool:
        """The month of "Theresa May", but not of "In May" or "Acme May 5"."""
        first, following = before(self._words, at), after(self._words, at)
        is_after_a_name = _shape_of(first.written) == "capital" and not self._opens_a_sentence(at - 1)
        return is_after_a_name and not following[:1].isdigit() and following not in NOT_NAMES

    def _opens_with_a_name(self, at: int) -> bool:
        word = self._words[at]
        votes = self._votes_for(word.removesuffix("'s"))
        if votes or word in _OPENERS or word.endswith("ing"):
            return votes > 0
        return self._linked(at, 1) == 1 and _shape_of(self._words[at + 1].written) == "capital"

    def _linked(self, at: int, direction: int) -> int:
        """How far off the next capital is, if it can be part of one name with this word. Otherwise 0."""
        words = self._words
        for step in (1, 2, 3):
            other = at + step * direction
            if not 0 <= other < len(words):
                break
            left = other - (direction > 0)
            if not _runs_on(words[left]) or words[left + 1].lead or left + 1 in self._line_starts:
                break
            word = words[other]
            if _shape_of(word.written):
                return step
            if not (word in _PARTICLES or word.written == "&" or (word == "of" and words[other - 1] in _INSTITUTIONS)):
                break
        return 0

    def _follows_a_title(self, at: int) -> bool:
        return at > 0 and self._words[at - 1] in TITLES and _runs_on(self._words[at - 1])

    def _opens_a_sentence(self, at: int) -> bool:
        if not at or at in self._line_starts or not _OPENING.isdisjoint(self._words[at].lead):
            return True
        previous = self._words[at - 1]
        return is_cut_off(previous) or (ends_a_sentence(previous) and not _is_an_initial(previous))

    def _votes_for(self, stem: str) -> int:
        """The times that a word has a capital within a sentence, less the times that it has none."""
        words = self._words
        if len(words) < 100 and words.count(stem) + words.count(f"{stem}'s") < 2:
            return 0
        if (votes := self._case.capital_votes) is None:
            capitals = self._capitals()
            seen = {words[at] for at in capitals}
            votes = Counter(words[at].removesuffix("'s") for at in capitals if not self._opens_a_sentence(at))
            votes.subtract(word for word in filter(seen.__contains__, words) if word.written[0].islower())
            self._case.capital_votes = votes
        return votes[stem]


def name_errors(case: Case, edited: Sequence[int], casing: Casing, in_hypothesis: bool) -> list[Finding]:
    """One finding for each name that has a word at these positions, however many runs of edits it is spread over."""
    words = case.hypothesis if in_hypothesis else case.reference
    findings = []
    names, done = None, 0
    for at in edited:
        if at >= done and _may_be_a_name(words, at):
            names = names or Names(case, casing, in_hypothesis)
            if name := names.around(at):
                start, done = max(done, name[0]), name[1]
                if not is_intact(case, start, done, in_hypothesis):
                    findings.append(case.misheard("name", start, done, in_hypothesis))
    return findings


def name_sightings(case: Case, casing: Casing) -> Iterator[tuple[str, bool]]:
    """Each name in the reference, and whether it was heard right."""
    for start, end in Names(case, casing).all():
        yield as_written(case.reference[start:end]).removesuffix("'s"), is_intact(case, start, end)


def _may_be_a_name(words: Sequence[Word], at: int) -> bool:
    """A quick test. Most capitals are on words such as "And" and "Um", which are no name without another after them."""
    shape = _shape_of(words[at].written)
    if shape == "common":
        return at + 1 < len(words) and bool(_shape_of(words[at + 1].written))
    return bool(shape)


def _runs_on(word: Word) -> bool:
    if word.gap == ". ":
        return word.written.lower() in SHORT_TITLES or _is_an_initial(word)
    return word.gap in (" ", "-", "") and not word.endswith("'s")


def _is_an_initial(word: Word) -> bool:
    """The J of "J. Smith", or the J. K of "J. K. Rowling"."""
    written = word.written
    is_letters = written.isupper() and (len(written) == 1 or "." in written)
    return word.gap == ". " and is_letters and word not in ("i", "us", "usa", "uk", "am", "pm")


def _is_rewritten(word: Word) -> bool:
    return word != word.written.casefold() or not word.strip("ivx")
