"""`misheard`, unable to write a file, and with a `compare` that waits or fails when its reference says so.

Workers load their server's main module, so this holds in them too.
"""

import os
import sys
import time
from pathlib import Path

from misheard import cli
from misheard.web import jobs

compare = jobs.run_compare


def forbid_writing(event, arguments):
    if event == "open":
        path, _, flags = arguments
        if flags & (os.O_WRONLY | os.O_RDWR) and not isinstance(path, int) and path != os.devnull:
            raise PermissionError(path)


def obey(request):
    match request.reference:
        case "wait":
            sign = Path(f"waiting-{os.getpid()}")
            sign.mkdir()
            while sign.exists():
                time.sleep(0.01)
        case "fail":
            raise KeyError(request.hypothesis)
        case "hoard":
            bytearray(2**32)
        case "hoard in a library":
            raise SystemError from MemoryError()
    return compare(request)


sys.dont_write_bytecode = True
sys.addaudithook(forbid_writing)
jobs.run_compare = obey

if __name__ == "__main__":
    sys.exit(cli.main())
