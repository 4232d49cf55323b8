"""One model's pass over a list of recordings, from wherever an earlier run stopped."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from misheard.transcription.output import Output, claim_output
from misheard.transcription.recordings import Progress, Recognizer, Recording, Row, UnreadableRecordingError
from misheard.transcription.resume import earlier_rows
from misheard.transcription.rows import failed_row, is_failure, transcribed_row
from misheard.transcription.settings import Settings


class Job:
    def __init__(
        self, recordings: Sequence[Recording], settings: Settings, output: Output, rows: dict[int, Row]
    ) -> None:
        self._recordings, self._settings, self._output, self._rows = recordings, settings, output, rows

    @property
    def rows(self) -> list[Row]:
        """What is written so far, in the manifest's order."""
        return [self._rows[position] for position in sorted(self._rows)]

    @property
    def pending(self) -> dict[int, Recording]:
        """The recordings without a transcript, by position. Those that failed get another try."""
        done = {position for position, row in self._rows.items() if not is_failure(row)}
        return {position: recording for position, recording in enumerate(self._recordings) if position not in done}

    def transcribe(self, recognize: Recognizer, progress: Progress) -> Iterator[tuple[Recording, Row]]:
        """Yield each pending recording and its row, once that is written."""
        for position, recording in self.pending.items():
            started = time.perf_counter()
            try:
                transcript = recognize(recording, progress)
                row = transcribed_row(recording, self._settings, transcript, time.perf_counter() - started)
            except UnreadableRecordingError as reason:
                row = failed_row(recording, self._settings, str(reason))
            self._rows[position] = row
            self._output.append(row)
            yield recording, row


@contextmanager
def open_job(recordings: Sequence[Recording], settings: Settings, path: Path) -> Iterator[Job]:
    """Start or resume the job that writes to `path`."""
    with claim_output(path) as output:
        job = Job(recordings, settings, output, earlier_rows(path.name, output.read(), recordings, settings))
        # Before: drop a half-written line. After: move each second try into the place of its failure.
        output.replace(job.rows)
        try:
            yield job
        finally:
            output.replace(job.rows)
