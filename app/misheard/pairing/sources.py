"""Files and pasted text, from what was sent to a test set."""

from collections.abc import Mapping
from dataclasses import replace

from misheard.model.corpus import Corpus, Side, Sources
from misheard.model.options import Options, Pairing
from misheard.model.phrasing import quote
from misheard.pairing.joining import as_document, concatenate, finish, join_files, with_notices, with_silent_systems
from misheard.pairing.layout import References, System, find_systems, namings
from misheard.pairing.matching import extra_notices, match, missing_notices
from misheard.pairing.naming import distinct_names, file_namings
from misheard.pairing.results import pair_results
from misheard.readers.content import File, Speech
from misheard.readers.origin import Origin
from misheard.readers.sources import Inputs, read_sources

DRAFT_NAME = "misheard-draft"
"""In the name of a reference that was drafted from the transcripts, and that nobody has checked."""


def pair_sources(
    references: Sources, hypotheses: Sources, options: Options, *, by_position: bool = False, allows_draft: bool = False
) -> Corpus:
    """The test set in these files and pasted texts. See `read_sources` for what they may be."""
    inputs = read_sources(references, hypotheses, options, by_position=by_position)
    if not allows_draft and (drafts := [file.origin for file in inputs.references if DRAFT_NAME in file.origin.name]):
        problem = "is an unchecked draft, which favours the systems that it came from: check it, and then rename it"
        raise drafts[0].refusal(problem, "no_reference")
    return pair_inputs(inputs, options)


def pair_inputs(inputs: Inputs, options: Options) -> Corpus:
    """The test set in files that have been read."""
    if inputs.results:
        corpus, names = pair_results(inputs.results, options.pairing)
    else:
        corpus, names = _pair_files(inputs, options.pairing)
    strays = extra_notices("The folder", [origin.name for origin in inputs.strays], "file")
    corpus = finish(with_notices([*inputs.notices, *strays], corpus), names, options)
    return replace(corpus, readings=inputs.readings, previews=inputs.previews)


def _pair_files(inputs: Inputs, pairing: Pairing) -> tuple[Corpus, list[str]]:
    """The test set, and its systems' names."""
    expected, heard = inputs.references, inputs.hypotheses
    if len(expected) == len(heard) == 1 and type(expected[0].content) is type(heard[0].content):
        names, _ = distinct_names(file_namings([(heard[0].origin, heard[0].label)], expected[0].origin))
        return match(expected[0], heard, pairing), names

    references = References(expected)
    found = find_systems(references, heard)
    names, renamed = distinct_names(namings(found, expected[0].origin))
    systems = dict(zip(names, found, strict=True))
    notices = [notice for system in found for notice in system.notices] + renamed
    for name, system in systems.items():
        notices += extra_notices(quote(name), [origin.name for origin in system.extras], "file")
    by_file = len(expected) > 1 and all(answer.position is not None for own in found for answer in own.answers)
    corpus = _file_by_file(references, systems, pairing) if by_file else _across_files(references, systems, pairing)
    return with_notices(notices, corpus), names


def _file_by_file(references: References, systems: Mapping[str, System], pairing: Pairing) -> Corpus:
    """The test set in which each reference file is matched with the files named after it."""
    answered = [{answer.position: answer.file for answer in system.answers} for system in systems.values()]
    notices = []
    for name, files in zip(systems, answered, strict=True):
        missing = [reference for at, reference in enumerate(references.names) if at not in files]
        notices += missing_notices(quote(name), missing, "file")
    parts = []
    for at, (name, reference) in enumerate(zip(references.names, references.files, strict=True)):
        corpus = match(reference, [files[at] for files in answered if at in files], pairing)
        if corpus.reference.ids == [reference.origin.stem]:
            corpus = replace(corpus, reference=replace(corpus.reference, ids=[name]))
        parts.append((name, with_silent_systems(corpus, [at in files for files in answered])))
    return with_notices(notices, join_files(parts))


def _across_files(references: References, systems: Mapping[str, System], pairing: Pairing) -> Corpus:
    """The test set in which each side is one list, since ids cross the files' bounds, as with a table and a folder."""
    expected = references.files[0]
    if len(references.files) > 1:
        named = zip(references.names, references.files, strict=True)
        parts = [(name, Corpus(_listed(file, name), [])) for name, file in named]
        expected = File(Origin("reference", "reference"), join_files(parts).reference)
    elif all(answer.ids for system in systems.values() for answer in system.answers):
        expected = File(expected.origin, _listed(expected, expected.origin.stem))
    return match(expected, [_pooled(name, system, references) for name, system in systems.items()], pairing)


def _pooled(name: str, system: System, references: References) -> File[Speech]:
    first = system.answers[0]
    if len(system.answers) == len(references.files) == 1 and not first.ids:
        return first.file
    parts = [
        _listed(answer.file, answer.file.origin.stem if answer.position is None else references.names[answer.position])
        for answer in system.answers
    ]
    return File(first.file.origin if len(parts) == 1 else Origin(name, "hypothesis"), concatenate(parts))


def _listed(file: File[Speech], name: str) -> Side:
    """Its utterances where they have ids. Otherwise all of it, under this name."""
    content = file.content
    return content if isinstance(content, Side) and content.ids is not None else as_document(content, name)
