"""What the Changes and Names views say, and the exports and the command line with them."""

import re
from html import unescape

import pytest

import misheard
from misheard.cli.summary import summary
from misheard.render.notebook import notebook_html
from misheard.web.pages.compare import compare_page
from misheard.web.pages.posted import Posted

SAID = "do not shut the side gate before we feed the cat"
OLD = "do not shut a wide gate before we feed the cap"
NEW = "do shut the side gate before we feed the cat"


def view(go, reference, **systems):
    fields = {"reference": reference, "go": go}
    for at, (name, text) in enumerate(systems.items()):
        fields |= {f"hypothesis-{at}": text, f"hypothesis-{at}_name": name}
    return compare_page(Posted(fields)).html.partition('<div class="panel">')[2]


def words_of(page):
    return " ".join(unescape(re.sub(r"(?s)<style>.*</style>|</?[a-z][^>]*>", " ", page)).split())


@pytest.mark.parametrize(
    "write",
    [
        lambda report: view("view=changes", SAID, old=OLD, new=NEW),
        lambda report: misheard.export(report, "html").decode(),
        lambda report: misheard.export(report, "markdown").decode(),
        lambda report: "\n".join(summary(report)),
        notebook_html,
    ],
    ids=["page", "report", "markdown", "terminal", "notebook"],
)
def test_the_changes_in_one_text_are_its_errors_and_not_utterances(write):
    shown = words_of(write(misheard.evaluate([SAID], {"old": [OLD], "new": [NEW]}, baseline="old")))
    assert (
        "The text has 1 error, against 3 in the baseline. Errors are new in 1 place (1 critical), and fixed in 2"
        in shown
    )
    assert "utterance" not in shown.lower()
    assert ", in 1" not in shown


def test_text_without_spaces_has_no_wer_and_no_newly_wrong_words():
    shown = words_of(view("view=changes", "今天天气很好", old="今天天气很好", new="今天天汽很好"))
    assert "has a higher mixed error rate" in shown
    assert "Newly wrong words" not in shown


def test_a_newly_wrong_word_that_was_dropped_is_shown_as_missed():
    page = view("view=changes&kind=words", SAID, old=OLD, new=NEW)
    assert '<bdi>not</bdi></th><td><span class="none">' in page


@pytest.mark.parametrize("kind", ["new", "worse", "words", "groups"])
def test_markup_in_each_list_of_changes_stays_text(kind):
    rows = [f"<xmp>{at}\tshut the gate\tshut the gate\tshut <xmp>a gate\t<xmp>{at % 2}" for at in range(6)]
    table = "\n".join(["id\treference\thypothesis a\thypothesis <xmp>\tgroup <xmp>", *rows])
    page = view(f"view=changes&kind={kind}", table)
    assert re.search(rf'value="kind={kind}"[^>]* aria-pressed="true"', page)
    assert "<xmp" not in page


def test_a_right_to_left_name_is_kept_apart_from_its_rate():
    page = view("view=changes", SAID, **{"<xmp> القديمُ": OLD, "דגם חדש": NEW})
    assert "<bdi>דגם חדש</bdi> (9.09%)" in page
    assert "&lt;xmp&gt; <bdi>القديمُ</bdi> (27.27%)" in page


def test_the_names_lead_to_the_errors_of_a_system_that_missed_one():
    said = "Please ask Priya to sign."
    assert "view=errors&amp;kind=name&amp;system=1" in view("view=names", said, a=said, b="Please ask prayer to sign.")
    assert "heard instead" not in view("view=names", said, a=said)


def test_long_names_of_systems_stay_different_in_a_heading():
    said = "Please ask Priya to sign."
    systems = {f"speech-model-{size}-with-the-usual-settings": said for size in ("small", "large")}
    headings = re.findall(r'<th scope="col" class="number"><bdi>(.*?)</bdi>', view("view=names", said, **systems))
    assert len(set(headings)) == 2
