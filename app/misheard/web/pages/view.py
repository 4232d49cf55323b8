"""What a view is, and what it is drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from math import ceil
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from misheard.api import run_evaluate_part
from misheard.model.corpus import Corpus
from misheard.model.options import Options, Section
from misheard.model.results import Report, Systems
from misheard.references.corrections import Corrected
from misheard.web.sharing import with_a_helper

Context = dict[str, Any]

_ROWS_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class ViewState:
    """Which view is open, and at what. A button changes part of it through its `go` value."""

    view: str = ""
    system: int = -1
    baseline: int = 0
    utterance: int = -1
    kind: str = "all"
    sort: str = "errors"
    words: str = "written"
    column: int = 0
    page: int = 0
    focus: int = -1
    correcting: int = 0

    def updated(self, query: str) -> Self:
        """Return the state with the values of a query string, such as `view=errors&page=2`. Odd ones are ignored."""
        changes: dict[str, object] = {}
        for name, value in parse_qsl(query[:500]):
            current = getattr(self, name) if name in self.__dataclass_fields__ else None
            if isinstance(current, str) or (isinstance(current, int) and value.removeprefix("-").isdecimal()):
                changes[name] = type(current)(value)
        return replace(self, **changes)  # type: ignore[arg-type]

    @property
    def query(self) -> str:
        """The part of the state that outlasts the next click, as a query string."""
        return urlencode(asdict(replace(self, page=0, focus=-1)))


class Paged(NamedTuple):
    """One page of a table's rows."""

    rows: Sequence[Any]
    page: int
    pages: int
    total: int


@dataclass(frozen=True, slots=True)
class ViewInput:
    """What a view is drawn from."""

    corrected: Corrected
    options: Options
    state: ViewState
    search: str
    report: Report | None = None
    """The whole corpus, where the summary has scored it already."""

    @property
    def corpus(self) -> Corpus:
        return self.corrected.corpus

    @property
    def system(self) -> int:
        """The position of the chosen system."""
        return clamp(self.state.system, len(self.corpus.systems))

    def score(self, *sections: Section, system: int | None = None, only: Sequence[int] | None = None) -> Report:
        """Return a report with these sections, for one system or `only` some utterances if they are given."""
        known = self.report if only is None or len(self.corpus.ids) == 1 else None
        # The summary always has the speakers, where there are any.
        if known and all(known.systems[0][section] is not None for section in sections if section != "speakers"):
            return known if system is None else replace(known, systems=Systems([known.systems[system]]))
        return run_evaluate_part(self.corpus, self.options.replace(include=sections), system, only, with_a_helper)

    def page_of(self, rows: Sequence[Any], size: int = _ROWS_A_PAGE) -> Paged:
        """Return the page of the rows that the user is on."""
        pages = max(1, ceil(len(rows) / size))
        page = clamp(self.state.page, pages)
        return Paged(rows[page * size : (page + 1) * size], page, pages, len(rows))


@dataclass(frozen=True, slots=True)
class View:
    """A tab under the summary. Its template is `compare/views/<name>.html`, which gets the context as `view`."""

    name: str
    title: str
    context: Callable[[ViewInput], Context]
    applies: Callable[[Corpus, Options], bool] = lambda corpus, options: True
    """Whether the input calls for this view."""
    sections: Callable[[Corpus], tuple[Section, ...]] = lambda corpus: ()
    """What the summary should score as well, to save the view a second pass."""
    needs_words: bool = True
    """Whether it has nothing to show for RTTM, which says only who spoke when."""


def clamp(position: int, count: int) -> int:
    """Return the nearest position that a list of so many items has."""
    return min(max(0, position), count - 1)
