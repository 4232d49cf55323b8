"""What a page is asked, and what it answers, without the types of HTTP."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from misheard.model.corpus import Source
from misheard.render.templates import render


@dataclass(frozen=True, slots=True)
class Posted:
    """Any page's form, as sent."""

    fields: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Sequence[Source]] = field(default_factory=dict)
    root: str = ""
    """The path prefix behind a proxy."""
    live: bool = False
    """A script sent it, and wants a fragment."""

    def render(self, template: str, **context: object) -> str:
        return render(template, root=self.root, live=self.live, **context)


@dataclass(frozen=True, slots=True)
class Page:
    html: str
    status: int = 200
    target: str | None = None
    """The element that a fragment belongs in, where that is not the usual one."""
    swap: str = "innerHTML"
    """With `outerHTML`, the fragment replaces that element."""
