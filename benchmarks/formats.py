"""One transcript, saved in each kind of file that misheard reads."""

import csv
import io
import json
import zipfile
from html import escape
from itertools import count

import openpyxl

SECONDS_TO_A_WORD = 0.4


def saved_every_way(sentences):
    """Each format's name, a file name, and the file's bytes."""
    clock = count(0, SECONDS_TO_A_WORD)
    timed = [[(word, round(next(clock), 2)) for word in sentence.split()] for sentence in sentences if sentence]
    cues = [(" ".join(word for word, _ in words), words[0][1], words[-1][1] + SECONDS_TO_A_WORD) for words in timed]
    rows = [("start", "end", "text"), *((start, end, text) for text, start, end in cues)]
    words = [word for words in timed for word in words]
    yield "Plain text", "a.txt", " ".join(sentences).encode()
    yield "Windows-1252 text", "a.txt", " ".join(sentences).replace("'", "’").encode("cp1252", "replace")
    yield "Text with speakers and times", "a.txt", _labelled(cues).encode()
    yield "SRT", "a.srt", _srt(cues).encode()
    yield "Word", "a.docx", _word_document(sentences)
    yield "CSV", "a.csv", _table(rows).encode()
    yield "Excel", "a.xlsx", _workbook(rows)
    yield "CTM", "a.ctm", "".join(f"a 1 {start:.2f} 0.30 {word}\n" for word, start in words).encode()
    yield "Whisper's JSON, with words' times", "a.json", json.dumps(_whisper(cues, timed)).encode()
    yield "Amazon's JSON", "a.json", json.dumps(_amazon(words)).encode()


def _clock(seconds):
    return f"{seconds // 3600:02.0f}:{seconds // 60 % 60:02.0f}:{seconds % 60:06.3f}"


def _labelled(cues):
    return "".join(f"[{_clock(start)}] Speaker {at % 3 + 1}: {text}\n" for at, (text, start, _) in enumerate(cues))


def _srt(cues):
    return "".join(
        f"{number}\n{_clock(start).replace('.', ',')} --> {_clock(end).replace('.', ',')}\n{text}\n\n"
        for number, (text, start, end) in enumerate(cues, 1)
    )


def _word_document(sentences):
    body = "".join(f"<w:p><w:r><w:t>{escape(sentence)}</w:t></w:r></w:p>" for sentence in sentences)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>')
    return saved.getvalue()


def _table(rows):
    saved = io.StringIO()
    csv.writer(saved).writerows(rows)
    return saved.getvalue()


def _workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def _whisper(cues, timed):
    def described(word, start):
        return {"word": f" {word}", "start": start, "end": start + 0.3, "probability": 0.9}

    segments = [
        {"start": start, "end": end, "text": f" {text}", "words": [described(*word) for word in words]}
        for (text, start, end), words in zip(cues, timed, strict=True)
    ]
    return {"text": "".join(segment["text"] for segment in segments), "segments": segments}


def _amazon(words):
    items = [
        {
            "type": "pronunciation",
            "alternatives": [{"confidence": "0.9", "content": word}],
            "start_time": f"{start:.2f}",
            "end_time": f"{start + 0.3:.2f}",
        }
        for word, start in words
    ]
    return {"results": {"transcripts": [{"transcript": " ".join(word for word, _ in words)}], "items": items}}
