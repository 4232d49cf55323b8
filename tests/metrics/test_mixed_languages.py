"""A test set with several languages, each scored by its own rules."""

import csv
import io

import pytest

import misheard
from misheard.api import run_evaluate_part
from misheard.model.corpus import Source
from misheard.model.options import Options
from misheard.pairing import pair_sources

ROWS = [
    ("de", "Es kamen 1.500 Gäste", "es kamen 1500 Gäste nicht"),
    ("en", "It weighs 1.500 kilos", "it weighs 1500 kilos"),
    ("zh", "我明天去上海", "我明天去北京"),
    ("en", "Shut the gate", "shut a gate"),
    ("German", "Wir gehen um acht", "wir gehen acht"),
]
EVERYTHING = ["cer", "critical", "alignment", "differences", "utterances", "formatting", "normalization"]


def table_of(rows):
    text = io.StringIO()
    csv.writer(text).writerows([("language", "reference", "hypothesis"), *rows])
    return text.getvalue().encode()


@pytest.fixture
def report(tmp_path):
    (table := tmp_path / "run.csv").write_bytes(table_of(ROWS))
    return misheard.evaluate_files(hypothesis=table, include=EVERYTHING, ignore_fillers=True)


def test_each_language_has_its_figure_and_the_sum_is_not_called_a_wer(report):
    (score,) = report.systems
    assert {each.language: (each.unit, each.errors, each.reference_words) for each in score.languages} == {
        "de": ("word", 2, 8),
        "en": ("word", 2, 7),
        "zh": ("character", 2, 6),
    }
    assert (score.language, score.unit, score.errors) == ("mul", "token", 6)
    assert "mixed error rate" in report.verdict
    assert "|language:de+en+zh|" in report.signature


def test_rows_and_spans_keep_the_order_of_the_file(report):
    (score,) = report.systems
    assert [(row.reference, row.errors) for row in score.utterances] == [
        (row[1], errors) for row, errors in zip(ROWS, [1, 1, 2, 1, 1], strict=True)
    ]
    assert [score.reference_text[slice(*row.reference_span)] for row in score.differences] == [
        "",
        "1.500",
        "上海",
        "the",
        "um",
    ]
    starts = [step.hypothesis_span[0] for step in score.alignment]
    assert starts == sorted(starts)
    assert score.normalization.waterfall[-1].wer == score.wer


def test_an_utterance_that_is_scored_alone_keeps_the_language_of_its_test_set():
    rows = [("", "Wir haben heute sehr viele Gäste im Haus", "")] * 5 + [("", "1.500", "1500")]
    corpus = pair_sources([], [Source("run.csv", table_of(rows))], Options())
    (score,) = run_evaluate_part(corpus, Options(), None, [5]).systems
    assert (score.language, score.errors) == ("de", 0)


def test_the_option_overrules_the_column(tmp_path):
    (table := tmp_path / "run.csv").write_bytes(table_of(ROWS))
    (score,) = misheard.evaluate_files(hypothesis=table, language="pt-BR").systems
    assert (score.language, score.languages) == ("pt", None)
