"""Who said what: a test set's recordings, or one recording's speakers and timeline."""

from misheard.metrics.speakers.sides import can_score_speakers
from misheard.model.corpus import Corpus
from misheard.render.timeline import timeline
from misheard.web.pages.view import Context, View, ViewInput, clamp


def _context(given: ViewInput) -> Context:
    system = given.system if given.state.system >= 0 else _systems_with_speakers(given.corpus)[0]
    lists_all = len(given.corpus.ids) > 1 and given.state.utterance < 0
    return {"system": system} | (_all_recordings if lists_all else _one_recording)(given, system)


def _all_recordings(given: ViewInput, system: int) -> Context:
    score = given.score("speakers", system=system).systems[0]
    return {
        "unit": score.unit,
        "figures": score.speakers,
        "utterance": None,
        "paged": given.page_of(score.speakers.worst_first if score.speakers else []),
        "positions": {name: at for at, name in enumerate(given.corpus.ids)},
    }


def _one_recording(given: ViewInput, system: int) -> Context:
    corpus = given.corpus
    utterance = clamp(given.state.utterance, len(corpus.ids))
    score = given.score("speakers", "differences", system=system, only=[utterance]).systems[0]
    recording = next(iter(score.speakers.recordings), None) if score.speakers else None
    sides = corpus.reference[utterance], corpus.systems[system][utterance]
    return {
        "unit": score.unit,
        "figures": recording,
        "utterance": utterance,
        "timeline": recording and timeline(*sides, recording, given.state.page),
    }


def _systems_with_speakers(corpus: Corpus) -> list[int]:
    return [at for at, system in enumerate(corpus.systems) if can_score_speakers(corpus.reference, system)]


VIEW = View(
    "speakers",
    "Speakers",
    _context,
    applies=lambda corpus, options: bool(_systems_with_speakers(corpus)),
    sections=lambda corpus: ("differences",) if len(corpus.ids) == 1 else (),
    needs_words=False,
)
