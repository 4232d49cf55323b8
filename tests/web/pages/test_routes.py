import html
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from misheard.web.pages.calculator import calculator_page
from misheard.web.pages.compare import compare_page
from misheard.web.pages.dictation import dictation_page
from misheard.web.pages.form import CompareForm
from misheard.web.pages.posted import Posted

LIVE = {"HX-Request": "true"}
BROWSER = {"Accept": "text/html"}
MARKUP = "\"><xmp a='b'>"
VIEWS = [
    "utterances",
    "alignment",
    "errors",
    "changes",
    "names",
    "reference",
    "breakdown",
    "normalization",
    "formatting",
]

PIECES = [
    "a",
    "the",
    "Anna",
    "not",
    "um",
    "15",
    "$4.50",
    "don't",
    "[noise]",
    "中文",
    "שלום",
    ".",
    ",",
    "\n",
    "-",
    MARKUP,
]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join)
odd = st.sampled_from(["", " ", "-1", "0", "1", "2", "99999999999999999999", "1.5", "²", "٣", "[", "[1]", "\0", MARKUP])
states = st.dictionaries(st.sampled_from(["system", "utterance", "kind", "sort", "column", "page", "focus"]), odd)


def text_of(page):
    return html.unescape(re.sub(r"<[^>]+>", "", page))


def assert_answers(page):
    assert page.status in (200, 422)
    assert "<xmp" not in page.html.lower()


@settings(max_examples=400)
@given(
    reference=texts,
    hypotheses=st.lists(texts, min_size=1, max_size=3),
    view=st.sampled_from(VIEWS),
    words=st.sampled_from(["written", "normalized"]),
    state=states,
    options=st.fixed_dictionaries(
        {},
        optional={
            "normalizer": st.sampled_from(["none", "basic", "whisper", "jiwer"]),
            "pairing": st.just("lines"),
            "merge_compounds": st.just("true"),
            "ignore_fillers": st.just("true"),
            "equivalents": st.just(f"the = a Anna\nnot = {MARKUP}"),
            "terms": st.just(f"15\n{MARKUP}"),
        },
    ),
)
def test_any_view_of_any_texts_is_drawn_and_escaped(reference, hypotheses, view, words, state, options):
    fields = {"reference": reference, "go": urlencode(state | {"view": view, "words": words}), **options}
    for at, text in enumerate(hypotheses):
        fields |= {f"hypothesis-{at}": text, f"hypothesis-{at}_name": MARKUP}
    assert_answers(compare_page(Posted(fields)))


@pytest.mark.parametrize("view", VIEWS)
def test_markup_in_a_tables_ids_and_headers_stays_text(view):
    rows = [f"id\treference\thypothesis {MARKUP}\thypothesis b\tgroup {MARKUP}"]
    rows += [f"{at}{MARKUP}\twe met Anna today\twe met {MARKUP}\twe met {MARKUP}\t{at % 2}{MARKUP}" for at in range(6)]
    page = compare_page(Posted({"reference": "\n".join(rows), "go": f"view={view}"}))
    assert f'value="view={view}&amp;' in page.html
    assert_answers(page)


@given(
    st.dictionaries(
        st.sampled_from(
            [
                *("normalizer", "language", "ignore_fillers", "equivalents", "terms", "format", "pairing", "example"),
                *("reference_column", "group_column", "state", "go", "set", "digest", "search", "add_system"),
            ]
        ),
        odd | odd.map(lambda value: urlencode({"normalizer": value, "view": value, "changed": value})),
        max_size=3,
    ),
    st.booleans(),
)
def test_odd_settings_are_scored_or_refused(fields, live):
    assert_answers(compare_page(Posted({"reference": "a b", "hypothesis": "a c"} | fields, live=live)))


@given(
    st.dictionaries(st.sampled_from(["script", "tool-0", "tool-1", "take-0-0", "take-1-0", "take-1-2"]), odd | texts)
)
def test_odd_takes_are_scored_or_refused(fields):
    assert_answers(dictation_page(Posted(fields)))


@given(st.lists(odd | st.just("9" * 5000), min_size=4, max_size=4))
def test_odd_counts_give_a_figure_or_a_message(counts):
    fields = dict(zip(("substitutions", "deletions", "insertions", "reference_words"), counts, strict=True))
    page = calculator_page(Posted(fields))
    assert_answers(page)
    assert ('class="figure"' in page.html) != bool(re.search(r'class="problem"[^>]*>[^<]', page.html))


@pytest.mark.parametrize(
    ("counts", "field"),
    [
        ("reference_words=0", "reference_words"),
        ("insertions=-1&reference_words=5", "insertions"),
        ("deletions=1.5&reference_words=5", "deletions"),
        ("substitutions=4&deletions=2&reference_words=5", "reference_words"),
    ],
)
def test_an_impossible_count_has_a_message_at_its_field(client, counts, field):
    assert re.findall(r'id="(\w+)-problem"[^>]*>[^<]', client.get(f"/calculator?{counts}").text) == [field]


@pytest.mark.parametrize("typed", ["1200", " 1,200 ", "1 200", "1\u202f200", "１２００", "١٢٠٠"])
def test_a_count_is_read_as_people_type_it(client, typed):
    page = client.get("/calculator", params={"deletions": "30", "reference_words": typed})
    assert "2.50% word error rate" in text_of(page.text)


@pytest.mark.parametrize("headers", [LIVE, BROWSER])
@pytest.mark.parametrize(
    ("path", "sent", "status"),
    [
        ("/", {"data": {"reference": "a", "hypothesis": "b", "normalizer": MARKUP}}, 422),
        ("/", {"data": {"reference": "a", "hypothesis": ""}, "files": {"hypothesis_files": ("<xmp>", b"%PDF-1")}}, 422),
        ("/", {"json": {"reference": MARKUP}}, 415),
        ("/export", {"data": {"reference": "a", "hypothesis": "b", "export": MARKUP}}, 422),
        ("/export", {"data": {"reference": "a", "hypothesis": "b"}}, 422),
        ("/export", {"data": {"export": "html"}}, 422),
        ("/calculator", {}, 405),
        ("/<xmp>", {}, 404),
    ],
)
def test_every_error_is_escaped_html(client, headers, path, sent, status):
    reply = client.post(path, headers=headers, **sent)
    assert (reply.status_code, reply.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert 'class="refusal"' in reply.text
    assert "<xmp" not in reply.text
    assert reply.text.startswith("<!doctype") == (headers is BROWSER)


@pytest.mark.parametrize(
    ("change", "terms"), [("terms=c", "a\nb\nc"), ("terms=b", "a\nb"), ("-terms=a", "b"), ("terms=", "")]
)
def test_without_javascript_a_button_edits_a_list(change, terms):
    assert CompareForm.read(Posted({"terms": "a\nb", "set": change})).settings["terms"] == terms


def test_a_refused_plain_form_comes_back_filled_in(client):
    reply = client.post("/", data={"reference": "one\ntwo", "hypothesis": "<three>", "pairing": "lines"})
    assert reply.status_code == 422
    assert re.findall(r"(?s)<textarea[^>]*>\n(.+?)</textarea>", reply.text) == ["one\ntwo", "&lt;three&gt;"]


@pytest.mark.parametrize(
    ("draw", "fields"), [(compare_page, {"example": "three"}), (calculator_page, {}), (dictation_page, {})]
)
def test_every_address_carries_the_path_prefix(draw, fields):
    addresses = re.findall(r'(?:href|src|action|hx-\w+)="(/[^"]*)"', draw(Posted(fields, root="/tools/wer")).html)
    assert len(addresses) > 8
    assert [address for address in addresses if not address.startswith("/tools/wer/")] == []


@pytest.mark.parametrize(
    ("draw", "fields", "message"),
    [
        (calculator_page, {"reference_words": "9" * 20}, "“Reference words” is not valid"),
        (compare_page, {"equivalents": "a"}, "“Count as equal” is not valid"),
        (compare_page, {"group_by": "row", "group_column": "x"}, "and “Independent units” choose"),
    ],
)
def test_a_message_names_a_field_as_the_page_does(draw, fields, message):
    assert message in text_of(draw(Posted({"reference": "a", "hypothesis": "b"} | fields)).html)


def test_a_large_input_can_have_its_error_rate_first():
    fields = {"reference": "shut the side gate " * 20_000, "hypothesis": "shut the side gate " * 19_900}
    first = compare_page(Posted(fields | {"first_look": "1"}, live=True))
    assert (first.status, text_of(first.html).split()[:4]) == (202, ["0.5%", "word", "error", "rate"])
    assert 'class="prose"' not in first.html
    several = compare_page(Posted(fields | {"hypothesis-2": fields["reference"], "first_look": "1"}, live=True))
    assert re.findall(r"[\d.]+%", several.html) == ["0.00%", "0.50%"]
    small = compare_page(Posted({"reference": "shut it", "hypothesis": "shut", "first_look": "1"}, live=True))
    assert (small.status, 'class="prose"' in small.html) == (200, True)
