"""Names for systems. No two share one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from misheard.model.errors import Notice
from misheard.model.limits import enforce
from misheard.model.phrasing import name_some
from misheard.readers.origin import Origin


class Naming(NamedTuple):
    """What a system could be called."""

    given: str
    """By the user, for its box or its folder argument."""
    choices: Sequence[str]
    """From its files, the shortest first."""


def folder_naming(given: str, folders: Sequence[str], tag: str = "") -> Naming:
    """The naming of a system of several files: `google`, then `results/google`."""
    choices = ["/".join(folders[start:]) for start in reversed(range(len(folders)))]
    if tag:
        return Naming(given, [f"{choice} ({tag})" for choice in choices] or [tag])
    return Naming(given, choices or ["hypothesis"])


def file_namings(files: Sequence[tuple[Origin, str]], reference: Origin | None = None) -> list[Naming]:
    """The namings of systems of one file each, given the label that each has within its file, if any.

    A file is named by its folder when it is alone there, and otherwise by its stem. A loose one tries its stem first.
    """
    origins = {origin for origin, _ in files} | ({reference} if reference else set())
    neighbours = Counter((origin.system, origin.folders) for origin in origins)
    namings = []
    for origin, label in files:
        is_alone = neighbours[origin.system, origin.folders] == 1
        by_folder = folder_naming("", origin.folders).choices if origin.folders and is_alone else []
        choices = [*by_folder, origin.stem, "/".join((*origin.folders[-1:], origin.stem)), origin.path[-1], origin.name]
        if origin.is_loose and not (reference and reference.stem == origin.stem):
            choices.insert(0, origin.stem)
        namings.append(Naming(origin.system, [label, *(f"{c}/{label}" for c in choices)] if label else choices))
    return namings


def distinct_names(namings: Sequence[Naming]) -> tuple[list[str], list[Notice]]:
    """A name for each system, and a notice of those that had to be numbered."""
    enforce("max_systems", len(namings), "hypothesis")
    in_box = Counter(naming.given for naming in namings)
    options = [[given] if given and in_box[given] == 1 else list(choices) for given, choices in namings]
    names = [choices[0] for choices in options]
    # Systems that clash move on together, to the first choice that tells them apart.
    for name, count in Counter(names).items():
        clashing = [at for at, own in enumerate(names) if own == name] if count > 1 else []
        others = set(names) - {name}
        for step in range(1, max((len(options[at]) for at in clashing), default=0)):
            longer = [options[at][min(step, len(options[at]) - 1)] for at in clashing]
            if len(set(longer) - others) == len(longer):
                for at, choice in zip(clashing, longer, strict=True):
                    names[at] = choice
                break
    return _numbered(names)


def _numbered(names: Sequence[str]) -> tuple[list[str], list[Notice]]:
    distinct: list[str] = []
    for name in names:
        candidates = (name, *(f"{name} ({count})" for count in range(2, 2 * len(names) + 2)))
        distinct.append(next(c for c in candidates if c not in distinct and (c == name or c not in names)))
    renamed = [new for new, old in zip(distinct, names, strict=True) if new != old]
    message = f"Systems with the same name were numbered in the order given: {name_some(renamed)}."
    return distinct, [Notice("same_name", message)] if renamed else []
