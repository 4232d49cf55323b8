"""Tables that hold both sides. Those with the same references are systems, and the others are data sets."""

import re
from collections import defaultdict
from collections.abc import Sequence

from misheard.model.corpus import Corpus, Side
from misheard.model.errors import Notice
from misheard.model.limits import enforce
from misheard.model.options import Pairing
from misheard.model.phrasing import name_some, plural, quote
from misheard.pairing.joining import as_document, concatenate, join_files, with_notices, with_silent_systems
from misheard.pairing.matching import find_positions, missing_notices
from misheard.pairing.naming import Naming, distinct_names, file_namings, folder_naming
from misheard.readers.tables.columns import likeness
from misheard.readers.tables.rows import ResultTable

_SAMPLE_ROWS = 200
_MOST_COMPARED = 30


def pair_results(tables: Sequence[ResultTable], pairing: Pairing) -> tuple[Corpus, list[str]]:
    """The test set, and its systems' names."""
    datasets = _datasets(tables)
    if len(datasets) == 1:
        names, notices = distinct_names(file_namings([(table.origin, table.label) for table in tables]))
        return with_notices(notices, _pair_dataset(tables, pairing)), names

    systems = _systems(datasets)
    names, notices = distinct_names([naming for naming, _ in systems])
    titles = _titles(datasets)
    message = f"Tables with different references were joined as {plural(len(titles), 'data set')}: {name_some(titles)}."
    notices.append(Notice("joined_tables", message))
    for name, (_, own) in zip(names, systems, strict=True):
        notices += missing_notices(quote(name), [title for at, title in enumerate(titles) if at not in own], "file")

    parts = []
    for at, title in enumerate(titles):
        corpus = _pair_dataset([own[at] for _, own in systems if at in own], pairing)
        parts.append((title, with_silent_systems(corpus, [at in own for _, own in systems])))
    return with_notices(notices, join_files(parts)), names


def _datasets(tables: Sequence[ResultTable]) -> list[list[ResultTable]]:
    datasets: list[list[ResultTable]] = []
    by_opening: dict[tuple[str, str], list[ResultTable]] = {}
    for table in tables:
        # With a table for each utterance, comparing each with all the others would take too long.
        opening = (table.origin.stem, table.reference.texts[0])
        candidates = [*datasets[:_MOST_COMPARED], *filter(None, [by_opening.get(opening)])]
        dataset = next((dataset for dataset in candidates if _is_same_dataset(dataset[0], table)), None)
        if dataset is None:
            datasets.append(dataset := [])
        dataset.append(table)
        by_opening[opening] = dataset
    return datasets


def _is_same_dataset(one: ResultTable, other: ResultTable) -> bool:
    """Whether they have the same references. Ids do not show it, as every leaderboard manifest starts at `sample_0`."""
    first, second = one.reference, other.reference
    if one.origin is other.origin or first.texts == second.texts:
        return True
    ids, other_ids = first.row_ids, second.row_ids
    shared = [(at, found) for at, found in enumerate(find_positions(ids, other_ids)) if found is not None]
    if not shared:
        return set(first.texts) == set(second.texts)
    shared = shared[:: len(shared) // _SAMPLE_ROWS + 1]
    if likeness([first.texts[at] for at, _ in shared], [second.texts[at] for _, at in shared]) >= 0.4:
        return True
    is_reordered = 2 * len(set(first.texts) & set(second.texts)) > min(len(first.texts), len(second.texts))
    # Nothing says that two loose tables with the very same ids are one system's, so they must agree.
    is_together = bool(one.origin.folders or one.origin.system or one.model)
    return is_reordered or (first.ids is not None and ids == other_ids and not is_together)


def _systems(datasets: Sequence[Sequence[ResultTable]]) -> list[tuple[Naming, dict[int, ResultTable]]]:
    """Each system's tables, by data set. A system is a folder, or else what file names do not have in common."""
    enforce("max_systems", max(map(len, datasets)), "hypothesis")
    for tell_apart in (_by_folder, _by_name):
        systems: dict[tuple[str, tuple[str, ...], str], dict[int, ResultTable]] = defaultdict(dict)
        for at, dataset in enumerate(datasets):
            for table in dataset:
                systems[(table.origin.system, *tell_apart(table, dataset))][at] = table
        holds_all = sum(map(len, systems.values())) == sum(map(len, datasets))
        if holds_all and any(len(own) == len(datasets) for own in systems.values()):
            return [(_naming(*key, len(systems)), own) for key, own in systems.items()]
    first, other = datasets[0][0].origin, datasets[1][0].origin
    problem = (
        f"has other references than {first.place()}: give every system the same utterances, "
        "and put each system's data sets in a folder of its own"
    )
    raise other.refusal(problem, "nothing_in_common")


def _by_folder(table: ResultTable, _dataset: Sequence[ResultTable]) -> tuple[tuple[str, ...], str]:
    return table.origin.folders, table.label or table.model


def _by_name(table: ResultTable, dataset: Sequence[ResultTable]) -> tuple[tuple[str, ...], str]:
    """`whisper` for `ami_whisper.jsonl` beside `ami_canary.jsonl`, and for `ami/whisper.jsonl`."""
    paths = ["/".join((*other.origin.folders, other.origin.stem)) for other in (table, *dataset)]
    name = _words_of_first(paths, shared=False) if dataset[1:] else table.origin.stem
    return (), "/".join(filter(None, (name, table.label)))


def _titles(datasets: Sequence[Sequence[ResultTable]]) -> list[str]:
    """What each data set's file names have in common, or else its folder."""
    for titles in (
        [_words_of_first([table.origin.stem for table in dataset], shared=True) for dataset in datasets],
        ["".join(dataset[0].origin.folders[-1:]) for dataset in datasets],
    ):
        if len(set(titles) - {""}) == len(datasets):
            return titles
    return [f"{dataset[0].origin.name} ({number})" for number, dataset in enumerate(datasets, 1)]


def _words_of_first(names: Sequence[str], *, shared: bool) -> str:
    """The parts of the first name that all the names have, or those that they do not."""
    split = [re.findall(r"([^/_ -]+)([/_ -]*)", name) for name in names]
    common = set.intersection(*({word for word, _ in words} for words in split))
    return "".join(word + gap for word, gap in split[0] if (word in common) is shared).rstrip("/_ -")


def _naming(given: str, folders: tuple[str, ...], label: str, systems: int) -> Naming:
    by_folder = folder_naming(given, folders, label if systems > 1 else "").choices
    if not label:
        return Naming(given, by_folder)
    return Naming(given, [*folders[-1:], label, *by_folder])


def _pair_dataset(tables: Sequence[ResultTable], pairing: Pairing) -> Corpus:
    """The test set of every utterance that any table has, so that a system gains nothing by leaving one out."""
    reference = tables[0].reference
    places = []
    for table in tables:
        positions = _positions(reference, tables[0], table)
        if positions is not None:
            found = set(positions)
            if new := [at for at in range(len(table.reference)) if at not in found]:
                reference = concatenate([reference, table.reference.select(new)])
                positions += new
        places.append((positions, len(reference)))

    systems, notices = [], []
    for table, (positions, count) in zip(tables, places, strict=True):
        if positions is None and count == len(reference):
            systems.append(table.file.content)
            continue
        padded = [*(range(count) if positions is None else positions), *[None] * (len(reference) - count)]
        missing = [name for name, at in zip(reference.row_ids, padded, strict=True) if at is None]
        notices += missing_notices(quote(table.label) if table.label else table.origin.place(), missing, "id")
        systems.append(table.file.content.select(padded))
    if pairing == "document":
        name = tables[0].origin.stem
        return Corpus(as_document(reference, name), [as_document(system, name) for system in systems], notices)
    return Corpus(reference, systems, notices)


def _positions(reference: Side, first: ResultTable, table: ResultTable) -> list[int | None] | None:
    """Where the table has each reference, or None if it has the same in the same order."""
    own = table.reference
    if own.texts == reference.texts and (own.ids == reference.ids or set(own.row_ids) != set(reference.row_ids)):
        return None
    ids = reference.row_ids
    has_ids = own.ids is not None and reference.ids is not None
    positions = find_positions(ids, own.row_ids if has_ids else ids[: len(own)])
    if positions.count(None) == len(positions):
        problem = f"has no id in common with {first.origin.place()}: use the same ids"
        raise table.origin.refusal(problem, "nothing_in_common")
    for name, text, at in zip(ids, reference.texts, positions, strict=True):
        if at is not None and text != own.texts[at] and text.split() != own.texts[at].split():
            problem = (
                f"has another reference than {first.origin.place()} for utterance {quote(name)}: "
                "make them the same, or send the reference as a file of its own"
            )
            raise table.origin.refusal(problem, "references_disagree")
    return positions
