"""One model's pass over a list of recordings, from wherever an earlier run stopped.

One run holds the output at a time, and an interruption at any moment costs no finished row.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from misheard.model.atomic_write import write_atomically
from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote
from misheard.transcription.recordings import Progress, Recognizer, Recording, Row, Settings, UnreadableRecordingError
from misheard.transcription.resume import earlier_rows
from misheard.transcription.rows import encode, failed_row, is_failure, transcribed_row


class Run:
    def __init__(self, recordings: Sequence[Recording], settings: Settings, output: Path) -> None:
        self._recordings, self._settings, self._output = recordings, settings, output
        self._rows = earlier_rows(output.name, output.read_bytes(), recordings, settings)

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
                recognition = recognize(recording, progress)
                row = transcribed_row(recording, self._settings, recognition, time.perf_counter() - started)
            except UnreadableRecordingError as reason:
                row = failed_row(recording, self._settings, str(reason))
            self._rows[position] = row
            with self._output.open("ab") as file:
                file.write(encode(row))
            yield recording, row

    def tidy_output(self) -> None:
        """Drop a half-written line, and move each second try into the place of its failure."""
        content = b"".join(map(encode, self.rows))
        if content != self._output.read_bytes():
            write_atomically(self._output, content)


@contextmanager
def open_run(recordings: Sequence[Recording], settings: Settings, output: Path) -> Iterator[Run]:
    """Start or resume the run that writes to `output`."""
    with _claimed(output):
        run = Run(recordings, settings, output)
        run.tidy_output()
        try:
            yield run
        finally:
            run.tidy_output()


@contextmanager
def _claimed(output: Path) -> Iterator[None]:
    """Create the file if need be, and keep other runs out. A new file that stays empty is removed."""
    from filelock import FileLock, Timeout

    try:
        is_new = not output.exists()
        if not (is_new or output.is_file()):
            raise MisheardError(f"“{output}” is not a file: give --output a file's name.", "bad_output", "output")
        file = output.resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = file.with_name(f".{file.name}.lock")
        with FileLock(lock, blocking=False):
            try:
                file.open("ab").close()
                yield
            finally:
                if is_new and not file.stat().st_size:
                    file.unlink()
                with suppress(PermissionError):  # On Windows, where filelock removes it itself.
                    lock.unlink()
    except Timeout:
        detail = f"Another run is writing {quote(output.name)}: wait for it, or choose another --output."
        raise MisheardError(detail, "output_in_use", "output") from None
    except OSError as error:
        detail = f"Cannot write “{output}” ({error.strerror}): mend that and run again, or choose another --output."
        raise MisheardError(detail, "bad_output", "output") from None
