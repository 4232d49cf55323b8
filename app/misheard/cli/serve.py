"""`misheard serve`"""

import argparse
import signal

from misheard.model.limits import limits

# Docker waits ten seconds after SIGTERM before it kills.
_SECONDS_TO_FINISH = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine alone)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--root-path", default="", metavar="PREFIX", help="the path prefix that a reverse proxy strips")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("give a number up to 65535")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    import uvicorn

    from misheard.web.app import create_app

    # A bad setting should stop the server now, and not fail its first request.
    limits()
    # uvicorn raises the signal again once it has stopped. This way, a stop that was asked for ends with status 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    uvicorn.run(
        create_app(),
        host=arguments.host,
        port=arguments.port,
        root_path=f"/{arguments.root_path.strip('/')}".rstrip("/"),
        # httptools drops the body of a request that offers HTTP/2, as Java's client does, and takes endless headers.
        http="h11",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return 0
