"""Which files make up each system, and which reference each of them answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from misheard.model.corpus import Side
from misheard.model.errors import Notice
from misheard.model.limits import enforce
from misheard.model.phrasing import name_some
from misheard.pairing.naming import Naming, file_namings, folder_naming
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id
from misheard.readers.origin import Origin

_SIDE = r"(?:ref|reference|gt|truth|gold|hyp|hypothesis|pred|prediction|asr|transcript)"
_SIDE_IN_NAME = re.compile(rf"^{_SIDE}(?:[-_. ]+|(?=\d))(?=.)|(?<=.)[-_. ]{_SIDE}$")
_MOST_SUFFIX_WORDS = 6


class Answer(NamedTuple):
    """A hypothesis file, and what of the reference it answers."""

    file: File[Speech]
    folders: tuple[str, ...]
    """Its system's folder: the part of its path above what it shares with the reference."""
    position: int | None = None
    """Of the reference file with its name."""
    ids: frozenset[str] = frozenset()
    """Otherwise, the reference's ids that it holds or is named after."""
    tag: str = ""
    """`google` in `call-7.google.txt`."""

    @property
    def claims(self) -> frozenset[str] | frozenset[int]:
        return self.ids if self.position is None else frozenset([self.position])


@dataclass
class System:
    answers: list[Answer]
    naming: Naming | None = None
    """None for a system of one file, which is named after it."""
    extras: list[Origin] = field(default_factory=list)
    is_joined: bool = False
    """It was put together from subfolders, or from lists that have no utterance in common."""

    @property
    def notices(self) -> list[Notice]:
        names = name_some([answer.file.origin.name for answer in self.answers], 3)
        message = f"Files with no utterance in common were taken as one system: {names}."
        return [Notice("joined_files", message)] if self.is_joined else []

    @cached_property
    def folders(self) -> tuple[str, ...]:
        return _common_folders([answer.folders for answer in self.answers])


class References:
    """The reference files, and how to find one by name."""

    def __init__(self, files: Sequence[File[Speech]]) -> None:
        self.files = files
        top = len(_common_folders([file.origin.folders for file in files]))
        self.names = ["/".join((*file.origin.folders[top:], file.origin.stem)) for file in files]
        self._by_path: dict[tuple[str, ...], int] = {}
        for position, file in enumerate(files):
            earlier = self._by_path.setdefault(_path_key(file.origin)[top:], position)
            if earlier != position:
                problem = f"has the same name as {files[earlier].origin.place()}: keep one, or rename it"
                raise file.origin.refusal(problem, "duplicate_file")
        suffixes = _common_suffixes([path[-1] for path in self._by_path])
        stems = [
            (stem, at)
            for path, at in self._by_path.items()
            for stem in {_without_side(path[-1].removesuffix(suffix)) for suffix in ("", *suffixes)}
        ]
        counts = Counter(stem for stem, _ in stems)
        self._by_stem = {stem: at for stem, at in stems if counts[stem] == 1}
        self._ids = {canonical_id(name) for file in files for name in _own_ids(file) or ()}
        self._ids_and_stems = self._ids | {path[-1] for path in self._by_path}

    def answer(self, file: File[Speech]) -> Answer:
        origin, key = file.origin, _path_key(file.origin)
        # One reference pairs with a file of any name, unless a folder of recordings shows which is meant.
        if len(self.files) > 1 or (origin.folders and not self._ids):
            for start in range(len(key)):
                if (position := self._by_path.get(key[start:])) is not None:
                    return Answer(file, origin.folders[:start], position)
            if len(self.files) > 1 and (position := self._by_stem.get(_without_side(key[-1]))) is not None:
                return Answer(file, origin.folders, position)
        if (ids := _own_ids(file)) is None:
            return Answer(file, origin.folders, ids=frozenset(self._ids.intersection(key[-1:])))
        return Answer(file, origin.folders, ids=frozenset(self._ids_and_stems.intersection(map(canonical_id, ids))))

    def tagged_answer(self, file: File[Speech]) -> Answer:
        """The answer of a file named after its reference and its system, as `call-7_google.txt` is."""
        stem = file.origin.stem
        cuts = [found.start() for found in re.finditer(r"[-_. ]", stem[:200])]
        tag_last = [(stem[:at], stem[at + 1 :]) for at in reversed(cuts)]
        tag_first = [(stem[at + 1 :], stem[:at]) for at in cuts]
        for name, tag in tag_last + tag_first:
            if (position := self._by_stem.get(canonical_id(name))) is not None and not tag.isdecimal():
                return Answer(file, file.origin.folders, position, tag=tag)
        return Answer(file, file.origin.folders)


def find_systems(references: References, hypotheses: Sequence[File[Speech]]) -> list[System]:
    """The systems, in the order of their first files."""
    by_folder = defaultdict(list)
    for file in hypotheses:
        answer = references.answer(file)
        by_folder[file.origin.system, answer.folders, file.label].append(answer)

    systems: list[System] = []
    strays: list[Answer] = []
    for answers in by_folder.values():
        if len(references.files) > 1 and not any(answer.claims for answer in answers):
            answers = [references.tagged_answer(answer.file) for answer in answers]
        claiming = [answer for answer in answers if answer.claims]
        unclaimed = [answer for answer in answers if not answer.claims]
        by_name = any(answer.position is not None or _own_ids(answer.file) is None for answer in claiming)
        systems += _systems_in_folder(claiming)
        if by_name or len(references.files) > 1:
            strays += unclaimed
        else:
            systems += (System([answer]) for answer in unclaimed)

    systems = _with_subfolders_joined(systems)
    enforce("max_systems", len(systems), "hypothesis")
    for stray in strays:
        _place_stray(stray.file.origin, systems, references)
    order = {id(file): position for position, file in enumerate(hypotheses)}
    return sorted(systems, key=lambda system: order[id(system.answers[0].file)])


def namings(systems: Sequence[System], reference: Origin) -> list[Naming]:
    """What each system could be called."""
    alone = [system.answers[0].file for system in systems if system.naming is None]
    by_file = iter(file_namings([(file.origin, file.label) for file in alone], reference))
    return [system.naming or next(by_file) for system in systems]


def _systems_in_folder(answers: Sequence[Answer]) -> list[System]:
    """Files that answer different references are one system. Files that answer the same are rivals."""
    if not answers:
        return []
    given, folders = answers[0].file.origin.system, answers[0].folders
    tags = {answer.tag for answer in answers}
    if len(tags) > 1:
        groups = {tag: [answer for answer in answers if answer.tag == tag] for tag in sorted(tags)}
        parts = [(tag, system) for tag, group in groups.items() for system in _systems_in_folder(group)]
        return [System(s.answers, Naming(given, [tag, *folder_naming("", folders, tag).choices])) for tag, s in parts]
    if len(answers) == 1 and answers[0].position is None:
        return [System(list(answers))]
    if not (clash := _clash(answers)):
        naming = folder_naming(given, folders or tuple(tags - {""}))
        return [System(list(answers), naming if folders or answers[1:] else None)]
    if all(answer.position is None and _own_ids(answer.file) for answer in answers):
        return [System([answer]) for answer in answers]

    # Whisper writes every recording in five formats. Each is scored, since nothing says that they are the same.
    by_extension = defaultdict(list)
    for answer in answers:
        by_extension[answer.file.origin.extension].append(answer)
    coverage = {frozenset(answer.claims for answer in group) for group in by_extension.values()}
    if len(coverage) > 1 or any(map(_clash, by_extension.values())):
        problem = f"answers the same reference as {clash[0].place()}: keep one, or give each system a folder"
        raise clash[1].refusal(problem, "duplicate_file")
    return [System(group, folder_naming(given, folders, extension)) for extension, group in by_extension.items()]


def _clash(answers: Sequence[Answer]) -> tuple[Origin, Origin] | None:
    """Two files that answer the same reference."""
    claimed: dict[str | int, Answer] = {}
    for answer in answers:
        for claim in answer.claims:
            if (earlier := claimed.setdefault(claim, answer)) is not answer:
                return earlier.file.origin, answer.file.origin
    return None


def _with_subfolders_joined(systems: list[System]) -> list[System]:
    """Subfolders that never answer the same reference, such as one for each speaker, are parts of one system."""
    by_top = defaultdict(list)
    for system in systems:
        first = system.answers[0]
        by_top[first.file.origin.system, first.folders[:1], first.file.label].append(system)
    joined: list[System] = []
    for (given, top, _), parts in by_top.items():
        answers = [answer for part in parts for answer in part.answers]
        is_split = bool(top and parts[1:]) and all(answer.claims for answer in answers) and not _clash(answers)
        if is_split:
            parts = [System(answers, folder_naming(given, _common_folders([part.folders for part in parts])))]
        is_sharded = len(parts) == 1 and any(
            answer.position is None and _own_ids(answer.file) for answer in answers[1:]
        )
        joined += (replace(part, is_joined=is_split or is_sharded) for part in parts)
    return joined


def _place_stray(origin: Origin, systems: Sequence[System], references: References) -> None:
    """A file with no reference is an extra of the system in whose folder it lies, or just above."""

    def is_near(folders: tuple[str, ...]) -> bool:
        is_inside = origin.folders[: len(folders)] == folders and (bool(folders) or not origin.folders)
        return is_inside or (bool(origin.folders) and folders[: len(origin.folders)] == origin.folders)

    near = [s for s in systems if s.answers[0].file.origin.system == origin.system and is_near(s.folders)]
    if not near:
        problem = (
            f"and the files beside it have no name in common with the references ({name_some(references.names, 2)}): "
            "name each transcript after its reference"
        )
        raise origin.refusal(problem, "nothing_in_common")
    max(near, key=lambda system: system.folders == origin.folders).extras.append(origin)


def _own_ids(file: File[Speech]) -> Sequence[str] | None:
    return file.content.ids if isinstance(file.content, Side) else None


def _common_folders(paths: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))
    return tuple(names[0] for names in levels)


def _common_suffixes(stems: Sequence[str]) -> list[str]:
    """`_pure_text` and `_text` for `a_pure_text` and `b_pure_text`."""
    endings = [stems[0][found.start() :] for found in re.finditer(r"[-_. ]", stems[0])][-_MOST_SUFFIX_WORDS:]
    return [ending for ending in endings if stems[1:] and all(stem.endswith(ending) for stem in stems)]


def _path_key(origin: Origin) -> tuple[str, ...]:
    return tuple(map(canonical_id, (*origin.folders, origin.stem)))


def _without_side(stem: str) -> str:
    """`call-7` for `call-7_ref` and `hyp_call-7`."""
    return _SIDE_IN_NAME.sub("", stem)
