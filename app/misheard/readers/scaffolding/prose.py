"""Text that may have scaffolding around its speech, as meeting tools, services, courts and consoles write it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from misheard.model.phrasing import plural
from misheard.model.transcript import Transcript
from misheard.readers.content import File
from misheard.readers.scaffolding import court, surroundings
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.labels import take_labels
from misheard.readers.scaffolding.lines import Line, to_transcript, visible
from misheard.readers.scaffolding.markdown import looks_like_markdown, markdown_lines, take_headings
from misheard.readers.scaffolding.prefixes import take_prefixes
from misheard.readers.scaffolding.shapes import split_turns
from misheard.readers.scaffolding.signs import MARKDOWN_EXTENSIONS
from misheard.readers.scaffolding.times import take_times
from misheard.readers.text import TextFile


def read_labelled(file: TextFile, evidence: Evidence, *, known: bool = False) -> File[Transcript]:
    """The speech alone, or the text as it is where it shows no scaffolding. `known` says that it has some."""
    lines = _lines_of(file)
    counts = {"line": surroundings.take_lines(lines, evidence), "line number": court.take_line_numbers(lines)}
    lines = [turn for line in lines for turn in split_turns(line)]
    written = [line.text for line in lines]
    counts["timestamp"] = take_times(lines, evidence, are_expected=known)
    take_labels(lines, evidence, are_expected=known or surroundings.has_roll_call(lines))
    if marks := take_prefixes(lines, evidence):
        take_labels(lines, evidence)
    surroundings.take_furniture(lines)
    if counts["line number"]:
        court.take_reporters_notes(lines)
    title = surroundings.title_length(lines, written, evidence)
    headings = take_headings(lines[title:], evidence)
    transcript = to_transcript(lines[title:])
    counts |= {"recurring mark": marks, "heading": len(headings), "speaker name": len(transcript.speakers)}

    remarks = ["title left out"] * bool(title)
    remarks += [f"{plural(count, noun)} removed" for noun, count in counts.items() if count]
    reread = partial(read_labelled, file, known=known)
    is_markdown = file.origin.extension in MARKDOWN_EXTENSIONS
    if not remarks and not is_markdown:
        return replace(file.as_plain(), reread=reread, questions=evidence.questions)
    first_of_title = [written[at] for at in range(title) if lines[at].text][:1]
    removed = list(dict.fromkeys([*first_of_title, *transcript.speakers, *headings]))
    summary = ", ".join(["Markdown" if is_markdown else file.kind or "Text", *remarks])
    return File(
        file.origin, transcript, summary, source=file.text, removed=removed, reread=reread, questions=evidence.questions
    )


def _lines_of(file: TextFile) -> list[Line]:
    """The lines as they show on a screen, trimmed."""
    text = surroundings.without_worded_times("\n".join(_shown(file.text)))
    if file.origin.extension in MARKDOWN_EXTENSIONS or looks_like_markdown(text):
        return markdown_lines(text)
    headings = {line for heading in file.headings for line in _shown(heading)}
    return [Line(line, is_blank=not line, is_heading=line in headings) for line in text.split("\n")]


def _shown(text: str) -> Iterator[str]:
    return map(str.strip, visible(text).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n"))
