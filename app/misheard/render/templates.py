"""The templates, and where they and the static files are."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from misheard.comparison.units import unit_phrase, why_no_statistics
from misheard.comparison.verdict import SHORT_TEXT
from misheard.languages.codes import language_name
from misheard.model import phrasing
from misheard.render import charts, labels, systems
from misheard.render.direction import direction, runs
from misheard.render.error_table import worst_errors
from misheard.render.form_names import FIELD_TITLES, as_on_the_form
from misheard.version import __version__

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package. A checkout has them at its root.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
STATIC = _ASSETS / "static"
# The shared styles, then one file for each page or view.
STYLESHEETS = [STATIC / "misheard.css", *sorted(STATIC.glob("styles/*.css"))]


def render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def _clock(seconds: float) -> str:
    """`4:05`, `1:04:05`."""
    hours, minutes, rest = int(seconds) // 3600, int(seconds) // 60 % 60, int(seconds) % 60
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def _significant(number: float, digits: int) -> str:
    """Rounded to so many digits, and never with an exponent."""
    return f"{Decimal(f'{number:.{digits}g}'):,f}"


def _all_styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in STYLESHEETS)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=phrasing.percent,
        plural=phrasing.plural,
        shorten=phrasing.shorten,
        listed=phrasing.join,
        grouped="{:,}".format,
        points=lambda change, digits=2: f"{100 * change:+.{digits}f}".replace("-", "−"),
        letter=lambda at: ascii_uppercase[at] if at < len(ascii_uppercase) else str(at + 1),
        abridged=phrasing.abridge,
        all_abridged=phrasing.abridge_all,
        clock=_clock,
        as_on_the_form=as_on_the_form,
        direction=direction,
        runs=runs,
        significant=_significant,
        unit_phrase=unit_phrase,
        why_no_statistics=why_no_statistics,
        ranked=systems.ranked,
        main_rate=systems.main_rate,
        other_rate_names=systems.other_rate_names,
        other_rates=systems.other_rates,
        worst_errors=worst_errors,
        language_name=language_name,
        found_kinds=systems.found_kinds,
        groups_by_label=systems.groups_by_label,
        own_notices=systems.own_notices,
    )
    environment.globals.update(
        labels=labels,
        all_styles=_all_styles,
        field_titles=FIELD_TITLES,
        charts=charts,
        short_text=SHORT_TEXT,
        version=__version__,
        stylesheets=[path.relative_to(STATIC).as_posix() for path in STYLESHEETS],
        query=lambda **values: urlencode(values),
    )
    return environment
