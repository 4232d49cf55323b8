"""The main page."""

from collections.abc import Iterator
from dataclasses import replace
from http import HTTPStatus

from misheard.api import run_evaluate
from misheard.languages.codes import UNKNOWN, language_name, language_names
from misheard.model.corpus import Corpus
from misheard.model.errors import ColumnsError, MisheardError, Notice
from misheard.model.limits import limits, past_limit
from misheard.model.options import EVALUATE_SECTIONS, Options
from misheard.model.phrasing import plural
from misheard.model.results import Report
from misheard.pairing.joining import with_notices
from misheard.pairing.sources import DRAFT_NAME
from misheard.readers.origin import RECORDING_EXTENSIONS
from misheard.references.corrections import Corrected
from misheard.references.draft import draft, pair_transcripts
from misheard.references.writing import Written, write_reference
from misheard.render.exports import EXPORTS, options_for
from misheard.render.form_names import FIELD_TITLES
from misheard.web.lanes import HEAVY, Lane
from misheard.web.pages.drafting import draft_context
from misheard.web.pages.form import CHOICES_OF_INPUT, LIST_FIELDS, CompareForm
from misheard.web.pages.posted import Page, Posted
from misheard.web.pages.view import Context, ViewInput, clamp
from misheard.web.pages.views import views_for
from misheard.web.sharing import with_a_helper

_MOST_TABS = 6
# With so much reference to score, over all the systems, the whole result takes more than a second.
_SLOW_CHARACTERS = 300_000


def compare_page(posted: Posted, lane: Lane = HEAVY) -> Page:
    form = CompareForm.read(posted)
    has_summary = posted.live and posted.fields.get("digest") == form.digest
    try:
        corrected = form.corrected()
        if corrected and posted.fields.get("first_look") and _is_slow(corrected.corpus) and not form.awaits_check:
            return _first_look(posted, corrected.corpus, form.options, lane)
        result = _result(form, corrected, has_summary, lane) if corrected else {}
    except MisheardError as error:
        return refused_compare_page(posted, error)
    context = _context(form) | result
    if not posted.live:
        return Page(posted.render("compare.html", **context))
    if has_summary and "view" in result:
        return Page(posted.render("compare/view.html", **context), target="#view", swap="outerHTML")
    return Page(posted.render("compare/result.html", **context))


def refused_compare_page(posted: Posted, error: MisheardError) -> Page:
    """Return the refusal alone for a live page, or else the whole page with what was typed."""
    columns = error.columns if isinstance(error, ColumnsError) else ()
    context = _context(CompareForm.read(posted)) | {"refusal": error, "columns": columns}
    return Page(posted.render("compare/refusal.html" if posted.live else "compare.html", **context), 422, "#message")


def compare_export(posted: Posted, lane: Lane) -> bytes:
    form, name = CompareForm.read(posted), posted.fields.get("export", "")
    if (corrected := form.corrected()) is None:
        raise MisheardError("There is nothing to export yet: add a reference and a transcript.", "nothing_to_score")
    if form.awaits_check:
        raise MisheardError("The reference is still a draft: check it first.", "nothing_to_score")
    corpus = with_notices(_provenance(form, corrected), corrected.corpus)
    options = form.options
    lane.admit(corpus, options)
    if form.state.view == "changes" and len(corpus.systems) > 1:
        options = options.replace(baseline=corpus.systems[clamp(form.state.baseline, len(corpus.systems))].name)
    if name == "json":
        options = options.replace(include=(*EVALUATE_SECTIONS, "differences", "utterances"))
    report = run_evaluate(corpus, options_for(name, options), with_a_helper)
    return EXPORTS[name].write(report)


def reference_file(posted: Posted, lane: Lane) -> Written:
    """Return the reference with its corrections or, where there is none yet, a draft of one."""
    form = CompareForm.read(posted)
    options = form.options
    if "draft" in posted.fields and form.heard:
        corpus = pair_transcripts(form.heard, options)
        lane.admit(corpus, options)
        return write_reference(draft(corpus, options), DRAFT_NAME, options.format)
    if (corrected := form.corrected()) is None:
        raise MisheardError("There is no reference to write yet: add a transcript.", "nothing_to_score")
    lane.admit(corrected.corpus, options)
    name = DRAFT_NAME if form.awaits_check else "misheard-reference"
    return write_reference(form.reference_to_write(corrected), name, options.format)


def _provenance(form: CompareForm, corrected: Corrected) -> Iterator[Notice]:
    """Yield what the reader of an export should know of how the reference was made."""
    if form.is_draft:
        yield Notice("drafted_reference", "The reference was drafted from the transcripts, and then checked.")
    if corrected.count:
        yield Notice("corrected_reference", f"The reference has {plural(corrected.count, 'correction')} from the page.")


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
        "draft": None,
    }


def _is_slow(corpus: Corpus) -> bool:
    return sum(corpus.reference.lengths) * len(corpus.systems) > _SLOW_CHARACTERS


def _first_look(posted: Posted, corpus: Corpus, options: Options, lane: Lane) -> Page:
    """Return the error rates alone, which take a fraction of the time. The page then asks for the whole result."""
    lane.admit(corpus, options)
    report = run_evaluate(corpus, options.replace(include=()), with_a_helper)
    return Page(posted.render("compare/first_look.html", report=report), HTTPStatus.ACCEPTED)


def _result(form: CompareForm, corrected: Corrected, has_summary: bool, lane: Lane) -> Context:
    corpus, options = corrected.corpus, form.options
    if form.awaits_check:
        lane.admit(corpus, options)
        checking = draft_context(ViewInput(corrected, options, form.state, form.search))
        return {"corpus": corpus, "corrected": corrected, "state": form.state, "views": {}, "draft": checking}
    views = views_for(corpus, options)
    state = replace(form.state, view=form.state.view if form.state.view in views else next(iter(views)))
    view = views[state.view]
    sections = (*EVALUATE_SECTIONS, *view.sections(corpus))
    if len(corpus.systems) == 1:
        # Its summary quotes the worst errors.
        sections = (*sections, "differences")
    lane.admit(corpus, options, view.name)
    report = None if has_summary else run_evaluate(corpus, options.replace(include=sections), with_a_helper)
    given = ViewInput(corrected, options, state, form.search, report)
    return {
        "corpus": corpus,
        "corrected": corrected,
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
