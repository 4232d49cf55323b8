"""Which of a table's columns hold the reference, the systems and the labels. If that is unclear, the user is asked."""

from collections.abc import Collection, Sequence

from rapidfuzz.distance import Indel

from misheard.model.errors import ColumnsError
from misheard.model.options import Options
from misheard.model.phrasing import name_some, quote
from misheard.readers.clock import number
from misheard.readers.ids import could_be_id, is_code
from misheard.readers.origin import Origin
from misheard.readers.tables.headers import (
    REVISION_WORDS,
    ROLE_WORDS,
    SPEAKER_HEADERS,
    SPEECH_ROLES,
    Role,
    is_one_of,
    role_of,
    same_header,
    words_of,
)
from misheard.readers.tables.table import Table
from misheard.readers.words import bag_of_words, word_count

_SAMPLE_ROWS = 200
_PROCESSING_WORDS = frozenset({"norm", "normalized", "normalised", "clean", "cleaned", "raw", "original", "tok"})
_REMARK_WORDS = frozenset(
    {"note", "notes", "comment", "comments", "remark", "remarks", "error", "diff", "alignment", "translation"}
)
_GROUP_WORDS = frozenset({"speaker", "spk", "client", "accent", "accents", "dataset", "recording", "group", "session"})
# Before "id" or "name", or alone. Where no two rows share a value, such a column holds ids.
_RECORDING_HEADERS = frozenset({"", "recording", "session", "call", "meeting", "episode", "video", "title"})


class Columns:
    def __init__(self, origin: Origin, table: Table, options: Options) -> None:
        self._origin, self._table, self._options = origin, table, options
        self._roles = {name: role_of(name) if table.has_header else "other" for name in table.columns}
        # In Vietnamese, STT heads the rows' numbers.
        first = next(iter(table.columns), "")
        if is_one_of(first, "stt") and all(map(str.isdecimal, self.sample(first))):
            self._roles[first] = "other"

    def having(self, *roles: Role) -> list[str]:
        """In the order of the roles."""
        return [name for role in roles for name, own in self._roles.items() if own == role]

    def headed(self, headers: str) -> str | None:
        """The first column under one of these headers."""
        return next((name for name in self._roles if is_one_of(name, headers)), None)

    def named(self, name: str | None) -> str | None:
        if name is None or name in self._roles:
            return name
        return next((own for own in self._roles if same_header(own, name)), None)

    def reference(self, *, is_alone: bool) -> str:
        """`is_alone` says that the table need hold nothing but the reference."""
        if asked := self._options.reference_column:
            return self._asked(asked, "reference_column")
        taken = None if is_alone else self.named(self._options.hypothesis_column)
        for role in ("reference", "text"):
            if names := [name for name in self._speech(role) if name != taken]:
                name = self._plainest(names, "reference_column")
                if role == "text" and not taken and self._has_rival(name, is_alone=is_alone):
                    raise self._unclear("does not say which column is the reference", "reference_column")
                return name
        return self._only_speech("reference_column", is_alone)

    def hypotheses(self, reference: str | None) -> list[str]:
        """`reference` is the table's own, where it holds both sides."""
        if asked := self._options.hypothesis_column:
            if (name := self._asked(asked, "hypothesis_column")) == reference:
                raise self._unclear("cannot have one column as both sides", "hypothesis_column")
            return [name]
        names = [name for name in self._speech("hypothesis") if name != reference]
        beside = reference or next(iter(self._speech("reference")), None)
        if beside:
            texts = [name for name in self._speech("text") if name != beside and not self._is_processed(name)]
            has_own_reference = self._roles[beside] == "reference" or bool(self._options.reference_column)
            names = self._of_the_same_variant(names, beside) or (texts if has_own_reference else [])
            others = [name for name in self.having("other", "system") + texts if name != beside]
            names += [name for name in others if name not in names and self._resembles(name, beside)]
        if names:
            return [name for name in self._roles if name in names]
        if reference is None and (texts := self._speech("text") or self._speech("reference")):
            return [self._plainest(texts, "hypothesis_column")]
        return [self._only_speech("hypothesis_column", reference is None)]

    def has_speech(self) -> bool:
        """Whether any column could hold words. A list of who spoke when has none."""
        named = self._options.reference_column or self._options.hypothesis_column
        return bool(named or self.having(*SPEECH_ROLES)) or any(map(self._is_wordy, self.having("other")))

    def has_both_sides(self) -> bool:
        try:
            return bool(self.hypotheses(self.reference(is_alone=False)))
        except ColumnsError:
            return False

    def labels(self, speech: Collection[str], id_column: str) -> list[str]:
        """The columns that sort rows into groups. Recordings are groups even where they serve as ids."""
        used = [*speech] if self._says(id_column, _GROUP_WORDS) else [*speech, id_column]
        names = self.having("other", "audio")
        # `speech_rate` may hold "fast" and "slow".
        names += [name for name in self.having("measure") if not any(map(str.isdigit, "".join(self.sample(name))))]
        return [name for name in names if name not in used and self._is_label(name)]

    def unscored(self, used: Collection[str]) -> list[str]:
        """The columns that could have been speech."""
        names = [name for name in self.having(*SPEECH_ROLES, "other") if name not in used]
        return [name for name in names if self._is_wordy(name) and not self._says(name, _REMARK_WORDS | _GROUP_WORDS)]

    def failed_systems(self, systems: Collection[str]) -> list[str]:
        """Where systems are known only by their words, the columns that are empty or repeat a stock sentence."""
        others = [name for name in self.having("other") if not self._says(name, _REMARK_WORDS | _GROUP_WORDS)]
        if set(others).isdisjoint(systems):
            return []
        cells = {name: set(self.sample(name)) for name in others if name not in systems}
        return [name for name, own in cells.items() if len(own) < 3 and all(cell[-1] in ".?!。" for cell in own)]

    def ids(self) -> list[str]:
        """The columns that could name the rows, the best first."""
        if self._table.key:
            return [self._table.key]
        if named := self.having("id", "audio"):
            return [name for name in named if self.sample(name)]
        others = [name for name in self.having("other") if not self._says(name, _GROUP_WORDS)]
        first = next(iter(self._roles), None)
        coded = [
            name
            for name in others
            if (cells := self.sample(name))
            and (words_of(name)[-1:] == ["id"] or (name == first and all(map(is_code, cells))))
            and (len(set(cells)) == len(cells) or not self._table.has_header)
        ]
        return coded or [name for name in self.having("other") if self._names_each_recording(name)]

    def sample(self, name: str) -> list[str]:
        """Cells from all over the column that are not blank."""
        return [cell for cell in map(str.strip, self._spread(name)) if cell]

    def _names_each_recording(self, name: str) -> bool:
        column = self._table.columns[name]
        is_so_called = "".join(words_of(name)).removesuffix("id").removesuffix("name") in _RECORDING_HEADERS
        return is_so_called and len(column) > 1 and len(set(filter(str.strip, column))) == len(column)

    def _spread(self, name: str) -> Sequence[str]:
        column = self._table.columns[name]
        return column[:: len(column) // _SAMPLE_ROWS + 1]

    def _speech(self, role: Role) -> list[str]:
        """The columns of this role, without the likes of a `whisper` column that holds scores."""
        names = self.having(role)
        unmeasured = [name for name in names if not self._is_measured(name)]
        return unmeasured if unmeasured or role == "text" else names[:1]

    def _has_rival(self, text: str, *, is_alone: bool) -> bool:
        """Whether another column could be the reference just as well as this one, which is only called `text`."""
        others = [name for name in self.having("other") if self._resembles(name, text)]
        if any(self._says(name, REVISION_WORDS) for name in others):
            return True
        return bool(others) and not is_alone and not self._speech("hypothesis")

    def _plainest(self, names: Sequence[str], field: str) -> str:
        """`sentence` rather than `sentence_tok`."""
        plain = [name for name in names if not _variant(name)] or [n for n in names if not self._is_processed(n)]
        if len(plain := plain or list(names)) > 1:
            side = field.removesuffix("_column")
            raise self._unclear(f"has several columns that could be the {side}", field)
        return plain[0]

    def _of_the_same_variant(self, names: list[str], reference: str) -> list[str]:
        """`pred_sentence_tok` goes with `sentence_tok`, and not with `sentence`."""
        variants = {_variant(name) for name in self.having("reference", "text")} - {frozenset()}
        own = _variant(reference)
        matching = [name for name in names if own and own <= _variant(name)]
        return matching or [name for name in names if not any(v <= _variant(name) for v in variants - {own})] or names

    def _only_speech(self, field: str, is_alone: bool) -> str:
        """A table of one side may have any header, or none, if only one column can be the speech."""
        taken = (*self.ids()[:1], self.headed(SPEAKER_HEADERS))
        names = [name for name in self.having("hypothesis", "other") if not (name in taken or self._is_measured(name))]
        if is_alone and len(names) == 1 and self._table.lines:
            return names[0]
        raise self._unclear(f"has no column that is clearly the {field.removesuffix('_column')}", field)

    def _asked(self, asked: str, field: str) -> str:
        if (name := self.named(asked)) is None:
            raise self._unclear(f"has no column {quote(asked)}", field, "unknown_column")
        return name

    def _unclear(self, problem: str, field: str, code: str = "unclear_columns") -> ColumnsError:
        cure = f"set {field} to one of {name_some(self._roles, 20)}" if self._roles else "send a table with a header"
        return ColumnsError(f"{self._origin.place()} {problem}: {cure}.", code, field, tuple(self._roles))

    def _resembles(self, name: str, reference: str) -> bool:
        """A column under any name is a system's if it has much the same words or letters as the reference."""
        is_plain_text = self._roles[name] == "text" and not _variant(name)
        if is_plain_text or self._says(name, _REMARK_WORDS) or self._is_processed(name):
            return False
        texts, others = self._spread(reference), self._spread(name)
        return likeness(texts, others) >= 0.35 or _are_spelled_alike(texts, others)

    def _is_processed(self, name: str) -> bool:
        """Whether it is another form of a column, as `normalized_text` is."""
        variant = _variant(name)
        has_twin = self._roles[name] == "text" and variant in map(_variant, self.having("hypothesis"))
        return bool(variant & _PROCESSING_WORDS) or (bool(variant) and has_twin)

    def _is_measured(self, name: str) -> bool:
        cells = [cell.rstrip("% ") for cell in self.sample(name)]
        return all(number(cell.lstrip("-")) is not None for cell in cells) and not all(map(str.isdecimal, cells))

    def _is_wordy(self, name: str) -> bool:
        cells = self.sample(name)
        return sum(map(word_count, cells)) > 2.5 * len(cells) and 2 * len(set(cells)) > len(cells)

    def _is_label(self, name: str) -> bool:
        cells = self.sample(name)
        if self._says(name, _GROUP_WORDS):
            return bool(cells)
        repeats = len(set(cells)) < len(cells) or len(cells) < 10
        is_short = all(len(cell) <= 80 for cell in cells) and not self._is_wordy(name)
        return bool(cells) and repeats and is_short and not (self._is_measured(name) or self._says(name, _REMARK_WORDS))

    @staticmethod
    def _says(name: str, words: frozenset[str]) -> bool:
        return not words.isdisjoint(words_of(name))


def likeness(texts: Sequence[str], others: Sequence[str]) -> float:
    """The share of words that texts have in common with their partners, where both have any."""
    common = total = 0
    for pair in zip(texts, others, strict=True):
        one, other = (set(bag_of_words(text[:500])) for text in pair)
        if one and other:
            common += len(one & other)
            total += max(len(one), len(other))
    return common / total if total else 0.0


def _are_spelled_alike(texts: Sequence[str], others: Sequence[str]) -> bool:
    """In commands of a word or two, a system can get every word wrong and still be near. `lights_on` is a label."""
    pairs = [
        (one[:100].lower(), other[:100].lower()) for one, other in zip(texts, others, strict=True) if one and other
    ]
    if any(len(one.split()) > 4 for one, _ in pairs):
        return False
    alike = sum(Indel.normalized_similarity(one, other) >= 0.5 and not could_be_id(other) for one, other in pairs)
    return 2 * alike > len(pairs)


def _variant(name: str) -> frozenset[str]:
    """The words of a header that do not give its role: `tok` in `pred_sentence_tok`."""
    return frozenset(words_of(name)) - ROLE_WORDS - {"ground"}
