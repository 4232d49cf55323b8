import pytest

from misheard import MisheardError
from misheard.api import corpus_of, run_evaluate
from misheard.cli.parallel import parallel_runner
from misheard.model.options import Options
from misheard.model.requests import EvaluateRequest


def corpus(said, heard):
    return corpus_of(EvaluateRequest(reference=said, systems={"north": heard}))


def test_answers_that_were_under_way_at_a_refusal_do_not_reach_the_next_count():
    said = ["the ferry left the north pier"] * 2_000
    refused = corpus(["7" * 5_000, *said[1:]], ["a ferry left"] * 2_000)
    with parallel_runner(refused) as run:
        with pytest.raises(MisheardError):
            run_evaluate(refused, Options(normalizer="whisper", include=()), run)
        report = run_evaluate(corpus(said, ["the ferry left the south pier"] * 2_000), Options(include=()), run)
    assert report.systems[0].errors == 2_000
