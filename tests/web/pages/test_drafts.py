import json
import re

import pytest

from misheard.model.corpus import Source
from misheard.model.errors import MisheardError
from misheard.render.exports import EXPORTS
from misheard.web.lanes import HEAVY
from misheard.web.pages.compare import compare_export, compare_page, reference_file
from misheard.web.pages.form import CompareForm
from misheard.web.pages.posted import Posted

HEARD = {"hypothesis": "pay '<xmp> fifty pounds", "hypothesis-2": "pay '<xmp> fifteen pounds"}


def drafted(**fields):
    file = reference_file(Posted(HEARD | {"draft": "1"}), HEAVY)
    return Posted(HEARD | fields, {"reference_files": [Source(*file)]}, live=True)


def mark_of_check():
    return re.search(r'data-action="checked" value="(\w+)"', compare_page(drafted(state="view=whole")).html)[1]


@pytest.mark.parametrize("view", ["", "whole", "alignment", "errors", "normalization"])
def test_no_view_of_a_draft_has_a_figure_or_the_users_markup(view):
    html = compare_page(drafted(state=f"view={view}")).html
    assert "Check the draft" in html
    assert "%" not in html
    assert "<xmp" not in html


@pytest.mark.parametrize("export", EXPORTS)
def test_a_draft_has_no_export_of_figures(export):
    with pytest.raises(MisheardError, match="still a draft"):
        compare_export(drafted(export=export), HEAVY)


def test_a_checked_draft_is_scored_and_its_report_says_where_it_came_from():
    report = json.loads(compare_export(drafted(export="json", checked=mark_of_check()), HEAVY))
    assert [system["errors"] for system in report["systems"]] == [0, 1]
    assert "drafted_reference" in [notice["code"] for notice in report["notices"]]


def test_checking_one_draft_does_not_check_the_next():
    other = {"reference_files": [Source("misheard-draft (1).txt", b"pay ten pounds")]}
    assert "Check the draft" in compare_page(Posted(HEARD | {"checked": mark_of_check()}, other, live=True)).html


def test_a_reference_with_alternatives_is_not_offered_for_correcting():
    def page(reference):
        files = {"reference_files": [Source("r.trn", reference)], "hypothesis_files": [Source("h.trn", b"a b (s_1)")]}
        return compare_page(Posted({"hypothesis": ""}, files, live=True)).html

    assert "Correct the reference" in page(b"a c (s_1)")
    assert "Correct the reference" not in page(b"a { b / c } (s_1)")


@pytest.mark.parametrize("settings", [{"format": "text"}, {"format": "text", "pairing": "lines"}, {"pairing": "lines"}])
def test_a_draft_has_the_transcripts_words_under_any_way_of_reading(settings):
    fields = {"hypothesis": "Speaker 1: hello\nSpeaker 2: good day\nSpeaker 1: bye"} | settings
    files = {"reference_files": [Source(*reference_file(Posted(fields | {"draft": "1"}), HEAVY))]}
    corpus = CompareForm.read(Posted(fields, files)).corrected().corpus
    assert list(corpus.reference.texts) == list(corpus.systems[0].texts)
