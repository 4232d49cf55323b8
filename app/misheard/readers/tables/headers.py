"""What a table's column holds, going by its header."""

import re
from collections.abc import Sequence
from typing import Literal

from misheard.readers.scaffolding.names import SPEAKER_WORDS

Role = Literal[
    "reference", "hypothesis", "text", "id", "audio",
    "start", "end", "duration", "compute", "system", "measure", "other",
]  # fmt: skip
"""`text` is speech from either side. `compute` is the time that a system took."""

SPEECH_ROLES: tuple[Role, ...] = ("reference", "hypothesis", "text")

# Whole headers, without spaces, punctuation or a unit.
_HEADERS: dict[Role, str] = {
    "id": "id uid uuid key utt uttid utteranceid segmentid segid sampleid transcriptid audioid clipid fileid cutid",
    "audio": "audiofilepath audiopath audiofile audiofilename audio path filepath filename file wav wavpath "
    "wavfilename clip datei dateiname fichier archivo arquivo файл 文件 文件名 音频 ファイル名 파일명",
    "start": "start starttime begin begintime offset ts onset tmin starttimestamp timespan timecodein tcin "
    "anfang beginn startzeit début inicio início начало 开始时间 開始時間 시작시간",
    "end": "end endtime stop endts tmax endtimestamp timecodeout tcout "
    "ende endzeit fin fim конец 结束时间 結束時間 終了時間 종료시간",
    "duration": "duration dur audioduration audiolength audiolen clipduration",
    "compute": "time proc proctime processing processingtime inference inferencetime transcriptiontime decodetime "
    "compute computetime latency elapsed elapsedtime runtime walltime",
    "system": "system model engine vendor provider modelid modelname systemname asrmodel asrsystem",
    "reference": "groundtruth label labels actual ytrue référence referenz referencia referência referentie "
    "riferimento referans эталон 参考文本 标注文本 正解 정답",
    "hypothesis": "result hypothèse hypothese hipótesis hipótese ipotesi гипотеза 识别结果 識別結果 認識結果 인식결과",
    "text": "utterance content caption token words txt wrd dialogue dialog texte texto testo tekst текст",
}
# Words anywhere in a header, the earlier roles first: `pred_text` is a hypothesis.
_WORDS: dict[Role, str] = {
    "reference": "ref refs reference references truth gt gold golden target expected human manual true correct",
    "hypothesis": "hyp hyps hypo hypothesis hypotheses pred preds prediction predictions predicted asr stt output "
    "recognized recognised decoded generated machine automatic transcribed candidate whisper whisperx google aws "
    "amazon azure microsoft deepgram assemblyai elevenlabs speechmatics openai parakeet canary vosk kaldi "
    "conformer hubert gpt gemini nova voxtral",
    "text": "text sentence transcript transcription",
}
_MEASURES = (
    "wer cer mer wil wip ser rtf rtfx errors edits hits substitutions deletions insertions subs dels ins score "
    "confidence conf accuracy rate count len length votes time duration latency logprob cost"
)
_LABELS = "id path file filename url lang language locale domain source type name speaker version status"
_UNITS = ("s", "sec", "secs", "seconds", "ms", "millis", "milliseconds")

_BY_HEADER = {header: role for role, headers in _HEADERS.items() for header in headers.split()}
_BY_WORD = {role: frozenset(words.split()) for role, words in _WORDS.items()}
_MEASURE_WORDS, _LABEL_WORDS = frozenset(_MEASURES.split()), frozenset(_LABELS.split())
ROLE_WORDS = frozenset().union(*_BY_WORD.values())


RECORDING_HEADERS = (
    "recording recordingid session sessionid call callid meeting meetingid conversation conversationid "
    "aufnahme enregistrement grabación gravação запись 录音 録音"
)
REVISION_WORDS = frozenset(
    {"corrected", "correction", "verified", "edited", "reviewed", "revised", "checked", "final"}
    | {"korrigiert", "korrektur", "corrigé", "corregido", "corrigido", "corretto", "gecorrigeerd", "исправленный"}
)
"""A column so called may be a person's correction of the transcript beside it, or a program's."""
# What people write in a header to say which side a column is.
_SIDE_WORDS = ROLE_WORDS | REVISION_WORDS | {"said", "say", "spoken", "typed", "wrote", "heard", "hear", "understood"}


def words_of(header: str) -> list[str]:
    """`pred`, `text` and `2` for `predText (2)`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header[:100]).casefold()
    return re.findall(r"[^\W\d_]+|\d+", spaced.replace("n°", "no"))


PERSON_HEADERS = " ".join("".join(words_of(word)) for word in SPEAKER_WORDS.split("|"))
PERSON_HEADERS += " speakerid speakername speakerlabel spkid who talker participant"
# A role tells the turns of one call apart, but its agent is not the next call's agent.
SPEAKER_HEADERS = f"{PERSON_HEADERS} role"


def role_of(header: str) -> Role:
    words = words_of(header)
    if not words or len(words) > 6:
        return "other"
    has_unit = len(words) > 1 and words[-1] in _UNITS
    if role := _BY_HEADER.get("".join(words[:-1] if has_unit else words)):
        return "duration" if has_unit and role == "audio" else role
    if has_unit or words[0] in ("n", "num") or words[-1] == "words" or _MEASURE_WORDS.intersection(words):
        return "measure"
    if words[-1] in _LABEL_WORDS:
        return "other"
    return next((role for role, known in _BY_WORD.items() if known.intersection(words)), "other")


def is_surely_a_header(cell: str) -> bool:
    """`Human transcript` is. `Human nature` has a known word too, and is more likely speech."""
    if len(cell) > 40 or cell.rstrip().endswith((".", "?", "!")) or role_of(cell) == "other":
        return False
    words = words_of(cell)
    return len(cell.split()) == 1 or "".join(words) in _BY_HEADER or ROLE_WORDS.issuperset(set(words) - {"model"})


def tells_sides_apart(cells: Sequence[str]) -> bool:
    """Whether two of the cells each name a side in their own way. Two transcripts of one utterance would not."""
    named = [_SIDE_WORDS.intersection(words_of(cell)) for cell in cells]
    return sum(any(sum(word in other for other in named) == 1 for word in own) for own in named) > 1


def unit_of(header: str) -> float:
    """In seconds."""
    return 1e-3 if header.lower().rstrip(")]").endswith(("ms", "millis", "milliseconds")) else 1.0


def is_one_of(header: str, headers: str) -> bool:
    """Whether it is among these, which are written without their spaces and punctuation."""
    return "".join(words_of(header)) in headers.split()


def same_header(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
