"""The recordings that a path stands for."""

from pathlib import Path

from misheard.model.errors import MisheardError
from misheard.transcription.folder import is_recording, list_folder
from misheard.transcription.manifest import list_manifest
from misheard.transcription.recordings import Listing


def list_recordings(path: Path) -> Listing:
    try:
        if path.is_dir():
            return list_folder(path)
        if is_recording(path):
            detail = f"“{path}” is a recording: give its folder, with a same-named reference in it, or a manifest."
            raise MisheardError(detail, "bad_manifest")
        return list_manifest(path)
    except OSError as error:
        detail = f"Cannot read “{error.filename or path}” ({error.strerror}): check the path and its permissions."
        raise MisheardError(detail, "unreadable_file") from None
