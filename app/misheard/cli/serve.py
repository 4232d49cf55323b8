"""`misheard serve`"""

import argparse
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

import uvicorn

from misheard.cli.output import say
from misheard.model.limits import limits
from misheard.transcription import extra
from misheard.transcription.recordings import Settings
from misheard.web.app import create_app
from misheard.web.model_worker import ModelWorker

# Docker waits ten seconds after SIGTERM before it kills.
_SECONDS_TO_FINISH = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine alone)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--root-path", default="", metavar="PREFIX", help="the path prefix that a reverse proxy strips")
    parser.add_argument(
        "--model", metavar="NAME", help="let the page transcribe with this Whisper model, such as openai/whisper-small"
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("give a number up to 65535")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    # A bad setting or model should stop the server now, and not fail its first request.
    limits()
    # uvicorn raises the signal again once it has stopped. This way, a stop that was asked for ends with status 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _model_worker(arguments.model) if arguments.model else nullcontext() as model_worker:
        uvicorn.run(
            create_app(model_worker),
            host=arguments.host,
            port=arguments.port,
            root_path=f"/{arguments.root_path.strip('/')}".rstrip("/"),
            # httptools drops the body of a request that offers HTTP/2, as Java's does, and takes endless headers.
            http="h11",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
    return 0


@contextmanager
def _model_worker(model: str) -> Iterator[ModelWorker]:
    extra.require_extra()
    say(f"Loading {model}")
    worker = ModelWorker(Settings.from_typed(model, None))
    with closing(worker.pool):
        worker.pool.wait_until_ready()
        yield worker
