"""Telling a speech service's result for silence from a job that gave no result."""

from misheard.readers.json_files.paths import find, first
from misheard.readers.origin import Origin

_FAILURES = "error|err_code|failure|FailureReason"
_STATUSES = ("status", "type|message", "TranscriptionJob.TranscriptionJobStatus", "job.status")
_UNFINISHED = frozenset(
    {"error", "failed", "failure", "rejected", "canceled", "cancelled", "expired"}
    | {"queued", "pending", "waiting", "notstarted", "processing", "in_progress", "running"}
)
# Azure has many names for failure, and these few for success.
_AZURE_STATUSES = ("RecognitionStatus", "recognizedPhrases.*.recognitionStatus")
_AZURE_FINISHED = frozenset(
    {"success", "nomatch", "initialsilencetimeout", "babbletimeout", "initialbabbletimeout", "endofdictation"}
)
_EMPTY_WHEN_SILENT = ("results", "segments", "transcription")
# With no speech, Google leaves the list out, and sends only its bill or nothing at all.
_GOOGLE_KEYS = "totalBilledTime|requestId|metadata|@type"
_GOOGLE_SIGNS = ("totalBilledTime|@type", "metadata.totalBilledDuration")


def check_finished(origin: Origin, result: object) -> None:
    if not isinstance(result, dict):
        return
    if len(result) == 1 and first(result, "request_id"):
        raise origin.refusal(
            "is only the receipt for a job: save the result that was sent to its callback", "failed_job"
        )
    is_unfinished = _names(result, _STATUSES) & _UNFINISHED or _names(result, _AZURE_STATUSES) - _AZURE_FINISHED
    has_failed = first(result, _FAILURES) or first(result, "results.*.error.code")
    if is_unfinished or has_failed or first(result, "done") is False:
        problem = "is from a job that failed or had not finished: run it again, and save the finished transcript"
        raise origin.refusal(problem, "failed_job")


def is_silent(result: object) -> bool:
    if not isinstance(result, dict) or holds_text(result):
        return False
    if not result or any(first(result, path) == [] for path in _EMPTY_WHEN_SILENT):
        return True
    is_googles = any(first(result, path) is not None for path in _GOOGLE_SIGNS)
    return is_googles and all(first({key: True}, _GOOGLE_KEYS) for key in result)


def holds_text(node: object) -> bool:
    """Whether there is anything under the key `text`, at or near the top."""
    values = (value for path in ("text", "*.text", "*.*.text") for value in find(node, path))
    return any(value.strip() if isinstance(value, str) else value for value in values)


def _names(result: object, paths: tuple[str, ...]) -> set[str]:
    return {value.lower() for path in paths for value in find(result, path) if isinstance(value, str)}
