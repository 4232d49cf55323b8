"""Texts that a program sends, in lists or by id."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from misheard.model.corpus import Corpus, Reading
from misheard.model.errors import MisheardError, Notice
from misheard.model.limits import enforce
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural
from misheard.pairing.matching import match
from misheard.pairing.paired import as_document, ids_of, to_corpus
from misheard.pairing.tables import TableReader
from misheard.readers.detect import read_text
from misheard.readers.files import File
from misheard.readers.origin import Origin
from misheard.readers.table import Table
from misheard.readers.text import TextFile
from misheard.readers.transcript import Transcript
from misheard.readers.utterances import Utterances

Texts = Sequence[str] | Mapping[str, str]


def pair_texts(reference: Texts, systems: Mapping[str, Texts], groups: Texts | None, options: Options) -> Corpus:
    """Each text is one document. Those in a list have the ids 1, 2, 3."""
    if not reference:
        raise MisheardError("The reference has no utterances: send at least one.", "no_input", "reference")
    if not systems:
        raise MisheardError("There is no system to score: send at least one.", "no_input", "hypothesis")
    enforce("max_systems", len(systems), "hypothesis")

    readings: list[Reading] = []
    notices: list[Notice] = []
    # A list needs its ids spelled out only to be matched with a mapping.
    by_id = any(isinstance(texts, Mapping) for texts in (reference, *systems.values()))
    expected = _read(Origin("reference", "reference"), reference, by_id, options, readings)
    if groups is not None:
        columns = {"group": _groups(groups, expected.content)}
        expected = replace(expected, content=replace(expected.content, columns=columns))
    heard = [_read(Origin(name, "hypothesis"), texts, by_id, options, readings) for name, texts in systems.items()]
    for file in heard:
        if not by_id and (count := len(file.content.texts)) != len(reference):
            problem = f"has {plural(count, 'text')} where the reference has {len(reference):,}: send one for each"
            raise file.origin.refusal(f"{problem}, even if it is empty, or send texts by id", "unequal_lines")
    # The texts come already divided, so `lines` and `ids` have nothing to add.
    paired = match(expected, heard, "document" if options.pairing == "document" else "auto", notices)
    return to_corpus(paired, list(systems), options, readings, notices)


def _read(origin: Origin, given: Texts, by_id: bool, options: Options, readings: list[Reading]) -> File[Utterances]:
    ids, texts = (list(given), list(given.values())) if isinstance(given, Mapping) else (None, list(given))
    if options.format == "auto":
        # Every format has a colon or a line break, and most utterances have neither.
        positions: Sequence[int] = [at for at, text in enumerate(texts) if ":" in text or "\n" in text]
    else:
        positions = () if options.format == "text" else range(len(texts))

    timings, has_alternatives = {}, False
    for at in positions:
        item = Origin(f"{origin.name} [{ids[at] if ids else at + 1}]", origin.field)
        content = read_text(TextFile(item, texts[at]), options)
        if isinstance(content, Table):
            reader = TableReader(item, content, options, [])
            content = reader.reference() if origin.field == "reference" else next(iter(reader.hypotheses().values()))
        if isinstance(content, Transcript) and not content.summary:
            continue
        document = as_document(content, "")
        texts[at] = document.texts[0]
        if document.timings:
            timings[at] = document.timings[0]
        has_alternatives |= document.has_alternatives
        readings.append(Reading(item.name, content.summary))
    utterances = Utterances(ids, texts, timings, has_alternatives=has_alternatives)
    return File(origin, replace(utterances, ids=ids_of(utterances)) if by_id else utterances)


def _groups(groups: Texts, reference: Utterances) -> list[str]:
    if isinstance(groups, Mapping):
        ids = ids_of(reference)
        if missing := [name for name in ids if name not in groups]:
            raise MisheardError(f"There is no group for {name_some(missing)}: add one.", "bad_groups", "groups")
        return [groups[name] for name in ids]
    if len(groups) != len(reference.texts):
        detail = f"The list has {plural(len(groups), 'group')} for {plural(len(reference.texts), 'utterance')}"
        raise MisheardError(f"{detail}: give one for each.", "bad_groups", "groups")
    return list(groups)
