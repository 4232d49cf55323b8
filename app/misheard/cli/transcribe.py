"""`misheard transcribe`: its arguments, and what it tells the terminal."""

import argparse
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from misheard.cli.output import say
from misheard.model.errors import MisheardError
from misheard.model.phrasing import plural, printable
from misheard.transcription import extra
from misheard.transcription.listing import list_recordings
from misheard.transcription.recordings import WINDOW_SECONDS, Recognizer, Row, Settings
from misheard.transcription.rows import is_failure
from misheard.transcription.run import Run, open_run

DEFAULT_MODEL = "openai/whisper-large-v3-turbo"
SOME_UNREADABLE = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "manifest",
        type=Path,
        metavar="MANIFEST",
        help="JSON Lines with audio_filepath and text, or a folder of recordings with same-named references",
    )
    parser.add_argument(
        "--output", "-o", type=Path, required=True, metavar="FILE", help="the JSON Lines file to write, or to resume"
    )
    parser.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        metavar="NAME",
        help="a Whisper model on the Hugging Face Hub, or its folder (default: %(default)s)",
    )
    parser.add_argument(
        "--language", metavar="CODE", help="the language spoken, such as en or de (default: detect each recording's)"
    )


def run(arguments: argparse.Namespace) -> int:
    extra.require_extra()
    settings = Settings.from_typed(arguments.model, arguments.language)
    recordings, notices = list_recordings(arguments.manifest)
    if os.path.realpath(arguments.output) == os.path.realpath(arguments.manifest):
        raise MisheardError("The output would replace the input: choose another --output.", "bad_output", "output")
    with open_run(recordings, settings, arguments.output) as transcription:
        for notice in notices:
            say(notice.message)
        if transcription.pending:
            say(f"Loading {settings.model}")
            _transcribe_with_progress(transcription, extra.load_recognizer(settings), total=len(recordings))
        else:
            say("Every recording was transcribed already.")
    return _conclude(transcription.rows, arguments.output)


def _transcribe_with_progress(transcription: Run, recognize: Recognizer, total: int) -> None:
    # A log file keeps every redraw, so it gets few.
    interval = 0.1 if sys.stderr.isatty() else 30
    done = total - len(transcription.pending)
    with tqdm(desc="Transcribing", total=total, initial=done, unit="clip", mininterval=interval, miniters=0) as bar:

        def show_position(seconds: float) -> None:
            if seconds > WINDOW_SECONDS:
                bar.set_postfix_str(f"{tqdm.format_interval(seconds)} into this one", refresh=False)
                bar.update(0)

        try:
            for recording, row in transcription.transcribe(recognize, show_position):
                if is_failure(row):
                    bar.write(printable(f"{recording.name}: {row['error']}"), file=sys.stderr)
                bar.set_postfix_str("", refresh=False)
                bar.update()
        except KeyboardInterrupt:
            bar.close()
            say("Stopped. Run the same command again to resume.")
            raise


def _conclude(rows: Sequence[Row], output: Path) -> int:
    failures = sum(map(is_failure, rows))
    say(f"Transcribed {len(rows) - failures:,} of {plural(len(rows), 'recording')}.")
    if failures:
        say(f"{failures:,} could not be read, and will count as deletions: run the same command to try again.")
    say(f"Next: misheard score {shlex.quote(str(output))}")
    return SOME_UNREADABLE if failures else 0
