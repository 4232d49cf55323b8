"""`misheard`, unable to write a file, with a stand-in speech model and a `compare` that waits or fails on request.

Workers load their server's main module, so this holds in them too.
"""

import os
import sys

import stand_in

from misheard import cli
from misheard.transcription import extra
from misheard.web import jobs

compare = jobs.run_compare


def forbid_writing(event, arguments):
    if event == "open":
        path, _, flags = arguments
        if flags & (os.O_WRONLY | os.O_RDWR) and not isinstance(path, int) and path != os.devnull:
            raise PermissionError(path)


def obey(corpus, request, run):
    match request.reference:
        case "wait":
            stand_in.wait_to_be_let_go()
        case "fail":
            raise KeyError(request.hypothesis)
        case "hoard":
            bytearray(2**32)
        case "hoard in a library":
            raise SystemError from MemoryError()
    return compare(corpus, request, run)


sys.dont_write_bytecode = True
sys.addaudithook(forbid_writing)
jobs.run_compare = obey
extra.require_extra = lambda: None
extra.load_whisper = lambda settings: stand_in.model

if __name__ == "__main__":
    sys.exit(cli.main())
