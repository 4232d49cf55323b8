"""The recordings in a folder, each with the reference that has its name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from misheard.model.corpus import Source
from misheard.model.errors import MisheardError, Notice
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural, quote
from misheard.pairing import pair_sources
from misheard.pairing.matching import find_positions
from misheard.readers.origin import RECORDING_EXTENSIONS
from misheard.transcription.recordings import Listing, Recording

_REFERENCE_SUFFIXES = frozenset({".txt", ".lab", ".srt", ".vtt", ".docx"})


def is_recording(file: Path) -> bool:
    return file.suffix[1:].lower() in RECORDING_EXTENSIONS


def list_folder(folder: Path) -> Listing:
    """Return the recordings that have a reference, with a notice of the files that have no partner."""
    files = sorted(_visible_files(folder))
    audio = [file for file in files if is_recording(file)]
    references = defaultdict(list)
    for file in files:
        if file.suffix.lower() in _REFERENCE_SUFFIXES:
            references[_name(file)].append(file)

    names = list(references)
    positions = find_positions(list(map(_name, audio)), names)
    partners = {file: names[at] for file, at in zip(audio, positions, strict=True) if at is not None}
    recordings = [_recording(folder, file, references[name]) for file, name in partners.items()]
    if not recordings:
        detail = (
            f"{quote(str(folder))} has no recording with a same-named reference: "
            "put call.txt beside call.wav, or give a manifest."
        )
        raise MisheardError(detail, "no_recordings")

    paired = set(partners.values())
    lone_audio = [file for file in audio if file not in partners]
    lone_references = [found[0] for name, found in references.items() if name not in paired]
    notices = [*_left_out(lone_audio, "recording", "reference"), *_left_out(lone_references, "reference", "recording")]
    return Listing(recordings, notices)


def _visible_files(folder: Path) -> Iterator[Path]:
    """Yield paths relative to the folder. macOS leaves a hidden `._call.wav` beside each file that it copies."""
    for path in folder.rglob("*"):
        file = path.relative_to(folder)
        if not path.is_dir() and not any(part.startswith(".") for part in file.parts):
            yield file


def _name(file: Path) -> str:
    return file.with_suffix("").as_posix()


def _recording(folder: Path, audio: Path, references: Sequence[Path]) -> Recording:
    if len(references) > 1:
        names = name_some([reference.name for reference in references])
        detail = f"{quote(audio.as_posix())} has more than one reference, {names}: keep one in the folder."
        raise MisheardError(detail, "ambiguous_reference")
    text = read_reference(Source(references[0].as_posix(), (folder / references[0]).read_bytes()))
    return Recording(folder / audio, {"audio_filepath": audio.as_posix(), "text": text})


def read_reference(source: Source) -> str:
    """Return the speech in a reference, as `misheard score` would read it."""
    corpus = pair_sources([source], [Source("transcript", "")], Options(pairing="document"))
    return "\n".join(corpus.reference.texts).replace("\r\n", "\n").strip()


def _left_out(files: Sequence[Path], kind: str, lacking: str) -> Iterator[Notice]:
    if files:
        names = name_some([file.as_posix() for file in files])
        yield Notice(f"no_{lacking}", f"Left out {plural(len(files), kind)} with no {lacking} of that name: {names}.")
