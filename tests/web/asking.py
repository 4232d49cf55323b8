"""Ways to talk to a server: politely, by halves, or with work that waits to be let go."""

import json
import os
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import httpx2

from misheard.web.lanes import LIGHT, MEDIUM
from serving import serving

JSON = {"Content-Type": "application/json"}
# Sizes of body that are scored in the server itself, in a worker, and in a worker for large work.
INLINE, IN_WORKER, LARGE = 0, LIGHT.max_bytes + 1, MEDIUM.max_bytes + 1


def body(reference="shut the gate", hypothesis="shut a gate", size=INLINE, **options):
    return json.dumps({"reference": reference, "hypothesis": hypothesis, **options}).ljust(size).encode()


def post(server, path, **request):
    return httpx2.post(server.url + path, trust_env=False, timeout=60, **request)


def compare(server, content):
    return post(server, "/api/compare", content=content, headers=JSON)


def refusal(reply):
    """The status, the code and the field, once the reply is seen to have the one shape."""
    said = reply.json()
    assert said.keys() - {"columns"} == {"detail", "code", "field"}
    assert said["detail"].endswith(".")
    return reply.status_code, said["code"], said["field"]


@contextmanager
def begun(server, content, headers=None):
    """A connection on which `content` has been sent, with a length that may promise more."""
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=60)) as connection:
        connection.request("POST", "/api/compare", content, JSON | (headers or {}))
        yield connection


def reply_on(connection):
    reply = connection.getresponse()
    return httpx2.Response(reply.status, headers=reply.getheaders(), content=reply.read())


def eventually(look):
    """What `look` gives, once it gives something."""
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def rigged(*options, **settings):
    return serving(*options, program=(sys.executable, str(Path(__file__).with_name("rigged.py"))), **settings)


class Waiting:
    """A worker of a rigged server, in the middle of its work."""

    def __init__(self, sign):
        self._sign = sign
        self.pid = int(sign.name.removeprefix("waiting-"))

    def let_go(self):
        with suppress(FileNotFoundError):
            self._sign.rmdir()

    def is_dead(self):
        try:
            os.kill(self.pid, 0)
        except ProcessLookupError:
            return True
        return False


@contextmanager
def at_work(server, size=IN_WORKER, **options):
    """A request that a worker holds until the block ends: its connection, and the worker."""
    others = set(server.log.parent.iterdir())
    with begun(server, body("wait", "wait", size, **options)) as connection:
        worker = Waiting(*eventually(lambda: set(server.log.parent.iterdir()) - others))
        try:
            yield connection, worker
        finally:
            worker.let_go()
