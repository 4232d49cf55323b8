"""Every line of cases.txt, under every normalizer."""

import json
from pathlib import Path
from typing import get_args

import pytest

import misheard
from misheard.options import NormalizerName


def cases():
    for line in Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            expect, reference, hypothesis, *options = (part.strip() for part in line.split("|"))
            counts = dict(item.split("=") for item in expect.split() if item != "none")
            expected = {kind: int(count) for kind, count in counts.items()}
            yield pytest.param(expected, reference, hypothesis, json.loads(*options or ["{}"]), id=line)


@pytest.mark.parametrize(("expected", "reference", "hypothesis", "options"), list(cases()))
def test_critical_errors_are_counted_by_thing(expected, reference, hypothesis, options):
    for normalizer in get_args(NormalizerName):
        score = misheard.compare(reference, hypothesis, **options | {"normalizer": normalizer})
        assert {kind: count for kind, count in score.critical.items() if count} == expected, normalizer
