"""Texts that a program sends, in lists or by id."""

from collections.abc import Mapping
from dataclasses import replace

from misheard.model.corpus import Corpus, Side
from misheard.model.errors import MisheardError
from misheard.model.limits import enforce
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural
from misheard.pairing.joining import finish
from misheard.pairing.matching import match
from misheard.readers.origin import Origin
from misheard.readers.texts import Texts, read_texts


def pair_texts(reference: Texts, systems: Mapping[str, Texts], groups: Texts | None, options: Options) -> Corpus:
    """The test set with a row for each text. Those in a list have the ids 1, 2, 3."""
    if not reference:
        raise MisheardError("The reference has no utterances: send at least one.", "no_input", "reference")
    if not systems:
        raise MisheardError("There is no system to score: send at least one.", "no_input", "hypothesis")
    enforce("max_systems", len(systems), "hypothesis")

    given = {Origin("reference", "reference"): reference}
    given |= {Origin(name, "hypothesis"): texts for name, texts in systems.items()}
    # A list needs its ids spelled out only to be matched with a mapping.
    mappings = [texts for texts in given.values() if isinstance(texts, Mapping)]
    by_id = bool(mappings)
    if len(mappings) < len(given) and any("0" in texts for texts in mappings):
        detail = "The ids count from 0, but those of a list count from 1: send every side as a list, or all by id."
        raise MisheardError(detail, "unequal_ids", "hypothesis")
    files, readings = [], []
    for origin, texts in given.items():
        others = list(systems.values()) if origin.field == "reference" else [reference]
        file, own_readings = read_texts(origin, texts, others, options)
        files.append(replace(file, content=replace(file.content, ids=file.content.row_ids)) if by_id else file)
        readings += own_readings
    expected, *heard = files
    if groups is not None:
        columns = {"group": _groups(groups, expected.content)}
        expected = replace(expected, content=replace(expected.content, columns=columns))
    for file in heard:
        if not by_id and (count := len(file.content)) != len(reference):
            problem = f"has {plural(count, 'text')} where the reference has {len(reference):,}: send one for each"
            raise file.origin.refusal(f"{problem}, even if it is empty, or send texts by id", "unequal_lines")
    # The texts come already divided, so `lines` and `ids` have nothing to add.
    corpus = match(expected, heard, "document" if options.pairing == "document" else "auto")
    return replace(finish(corpus, list(systems), options), readings=readings)


def _groups(groups: Texts, reference: Side) -> list[str]:
    if isinstance(groups, Mapping):
        ids = reference.row_ids
        if missing := [name for name in ids if name not in groups]:
            raise MisheardError(f"There is no group for {name_some(missing)}: add one.", "bad_groups", "groups")
        return [groups[name] for name in ids]
    if len(groups) != len(reference):
        detail = f"The list has {plural(len(groups), 'group')} for {plural(len(reference), 'utterance')}"
        raise MisheardError(f"{detail}: give one for each.", "bad_groups", "groups")
    return list(groups)
