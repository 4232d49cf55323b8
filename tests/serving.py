"""A real `misheard serve`, on a free loopback port."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path


@contextmanager
def serving(*options, program=(sys.executable, "-m", "misheard"), patience=60, **settings):
    """`settings` are limits by name, as in `max_words=10`. It has `patience` seconds to start."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {f"MISHEARD_{name.upper()}": str(value) for name, value in settings.items()}
    # A command that an earlier test ran in this process may have set it, and the server must set it for itself.
    environment.pop("PYTHONSAFEPATH", None)
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        command = [*program, "serve", "--port", str(port), *options]
        process = subprocess.Popen(command, env=environment, cwd=folder, stdout=log, stderr=log)
        server = Server(f"http://127.0.0.1:{port}", process, Path(log.name))
        try:
            _wait_until_up(server, patience)
            yield server
        finally:
            process.terminate()
            process.wait(timeout=30)


def _wait_until_up(server, patience):
    deadline = time.monotonic() + patience
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            httpx2.get(f"{server.url}/healthz", trust_env=False).raise_for_status()
        except httpx2.TransportError:
            time.sleep(0.05)
        else:
            return
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")
