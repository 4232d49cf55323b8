"""Each file as it was read, with a way to correct the reading."""

from misheard.model.corpus import Corpus
from misheard.model.options import Options
from misheard.model.previews import Preview
from misheard.render import as_read
from misheard.web.pages.view import Context, View, ViewInput, clamp

_LINES_A_PAGE = 200
# How much of a pasted text is searched for labels, to tell whether it calls for this view.
_GLANCE = 4_000


def _applies(corpus: Corpus, options: Options) -> bool:
    is_corrected = options.keep or options.leave_out or options.format != "auto"
    starts = (preview.source[:_GLANCE] for preview in corpus.previews)
    has_labels = (len(as_read.suspects(start, start)) > 1 for start in starts)
    return bool(corpus.previews and (corpus.readings or is_corrected or any(has_labels)))


def _context(given: ViewInput) -> Context:
    previews = given.corpus.previews
    position = clamp(given.state.column, len(previews))
    return {"previews": previews, "position": position, "file": previews[position], **_body(given, previews[position])}


def _body(given: ViewInput, file: Preview) -> Context:
    if file.table:
        return {}
    if file.source:
        speech = file.transcripts[0][1].text
        lines = as_read.marked_lines(file.source, speech)
        return {"paged": given.page_of(lines, _LINES_A_PAGE), "suspects": as_read.suspects(file.source, speech)}
    turns = [(name, *turn) for name, transcript in file.transcripts for turn in as_read.turns(transcript)]
    return {"paged": given.page_of(turns, _LINES_A_PAGE)}


VIEW = View("files", "As read", _context, applies=_applies)
