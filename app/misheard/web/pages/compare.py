"""The main page."""

from dataclasses import replace

from misheard.api import run_evaluate
from misheard.languages.codes import UNKNOWN, language_name, language_names
from misheard.model.errors import ColumnsError, MisheardError
from misheard.model.limits import limits, past_limit
from misheard.model.options import EVALUATE_SECTIONS
from misheard.model.results import Report
from misheard.readers.origin import RECORDING_EXTENSIONS
from misheard.render.exports import EXPORTS, options_for
from misheard.render.form_names import FIELD_TITLES
from misheard.web.lanes import HEAVY, Lane
from misheard.web.pages.form import CHOICES_OF_INPUT, LIST_FIELDS, CompareForm
from misheard.web.pages.posted import Page, Posted
from misheard.web.pages.view import Context, ViewInput, clamp
from misheard.web.pages.views import views_for

_MOST_TABS = 6


def compare_page(posted: Posted, lane: Lane = HEAVY) -> Page:
    form = CompareForm.read(posted)
    has_summary = posted.live and posted.fields.get("digest") == form.digest
    try:
        result = _result(form, has_summary, lane)
    except MisheardError as error:
        return refused_compare_page(posted, error)
    context = _context(form) | result
    if not posted.live:
        return Page(posted.render("compare.html", **context))
    if result and not result["report"]:
        return Page(posted.render("compare/view.html", **context), target="#view", swap="outerHTML")
    return Page(posted.render("compare/result.html", **context))


def refused_compare_page(posted: Posted, error: MisheardError) -> Page:
    """Return the refusal alone for a live page, or else the whole page with what was typed."""
    columns = error.columns if isinstance(error, ColumnsError) else ()
    context = _context(CompareForm.read(posted)) | {"refusal": error, "columns": columns}
    return Page(posted.render("compare/refusal.html" if posted.live else "compare.html", **context), 422, "#message")


def compare_export(posted: Posted, lane: Lane) -> bytes:
    form, name = CompareForm.read(posted), posted.fields.get("export", "")
    if (corpus := form.corpus()) is None:
        raise MisheardError("There is nothing to export yet: add a reference and a transcript.", "nothing_to_score")
    lane.admit(corpus)
    options = form.options
    if form.state.view == "changes" and len(corpus.systems) > 1:
        options = options.replace(baseline=corpus.systems[clamp(form.state.baseline, len(corpus.systems))].name)
    if name == "json":
        options = options.replace(include=(*EVALUATE_SECTIONS, "differences", "utterances"))
    report = run_evaluate(corpus, options_for(name, options))
    return EXPORTS[name].write(report)


def _context(form: CompareForm) -> Context:
    return {
        "form": form,
        "too_large": past_limit("max_request_bytes").detail,
        "recording_extensions": RECORDING_EXTENSIONS,
        "list_titles": {name: FIELD_TITLES[name] for name in LIST_FIELDS},
        "languages": language_names() | {UNKNOWN: language_name(UNKNOWN)},
        "detected": None,
        "choices_of_input": CHOICES_OF_INPUT,
        "limits": limits(),
        "refusal": None,
        "corpus": None,
    }


def _result(form: CompareForm, has_summary: bool, lane: Lane) -> Context:
    if (corpus := form.corpus()) is None:
        return {}
    options = form.options
    views = views_for(corpus, options)
    state = replace(form.state, view=form.state.view if form.state.view in views else next(iter(views)))
    view = views[state.view]
    sections = (*EVALUATE_SECTIONS, *view.sections(corpus))
    if len(corpus.systems) == 1:
        # Its summary quotes the worst errors.
        sections = (*sections, "differences")
    lane.admit(corpus, (*sections, view.name))
    report = None if has_summary else run_evaluate(corpus, options.replace(include=sections))
    given = ViewInput(corpus, options, state, form.search, report)
    return {
        "corpus": corpus,
        "options": options,
        "report": report,
        "detected": report and options.language == "auto" and _language_of(report),
        "views": views,
        "folded": _folded(list(views), view.name),
        "state": state,
        "system": given.system,
        "view": view.context(given),
    }


def _folded(views: list[str], current: str) -> list[str]:
    """Return the views that wait under "More", so that the row of tabs stays short."""
    return [name for name in views[_MOST_TABS - 1 :] if name != current] if len(views) > _MOST_TABS else []


def _language_of(report: Report) -> str:
    code = report.systems[0].language
    return "several" if code == "mul" else language_name(code)
