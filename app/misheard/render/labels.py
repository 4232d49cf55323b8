"""What things are called where people read them."""

from typing import get_args

from misheard.model.formats import Format

CRITICAL = {
    "name": "name",
    "number": "number",
    "negation": "negation",
    "dropped": "dropped phrase",
    "added": "added phrase",
    "term": "term",
    "keyword": "keyword",
}

MINOR = {"filler": "filler", "stutter": "stutter", "split": "spacing"}

KINDS = CRITICAL | MINOR

FILTERS = {
    "all": "All",
    "major": "All but filler, stutter, spacing",
    "critical": "Critical",
    **{kind: f"{label.capitalize()}s" for kind, label in CRITICAL.items()},
    **{kind: label.capitalize() for kind, label in MINOR.items()},
}

NORMALIZERS = {
    "standard": "Standard",
    "basic": "Basic",
    "none": "None",
    "whisper": "Whisper",
    "whisper-basic": "Whisper basic",
    "jiwer": "jiwer",
}

NORMALIZER_NOTES = {
    "standard": "Ignores how words are written",
    "basic": "Case, punctuation and Unicode forms",
    "none": "The raw text",
    "whisper": "OpenAI’s, as in published figures",
    "whisper-basic": "OpenAI’s, for other languages",
    "jiwer": "jiwer’s wer_standardize",
}

SWITCHES = {
    "ignore_fillers": {True: "Ignoring fillers", False: "Counting fillers"},
    "merge_compounds": {True: "Merging compounds", False: "Keeping compounds apart"},
}

RULES = {
    "raw": "Raw text",
    "case": "Case",
    "punctuation": "Punctuation",
    "script": "Script and Unicode",
    "markers": "Markers of non-speech",
    "numbers": "Numbers and symbols",
    "contractions": "Contractions",
    "spellings": "Spellings and titles",
    "letters": "Spelled-out letters",
    "normalizer": "The normalizer’s own rules",
    "fillers": "Fillers",
    "equivalents": "Your equivalents",
    "compounds": "Compounds",
}

# By what is counted. The usual short name of the mixed error rate, MER, is the match error rate's too.
RATES = {"word": "WER", "character": "Mixed rate", "token": "Mixed rate"}
RATE_NAMES = {"word": "word error rate", "character": "mixed error rate", "token": "mixed error rate"}

# Each with what it means, in one plain line.
OTHER_RATES = {
    "weighted_wer": ("Weighted", "The WER with each error weighed by how much of the meaning it costs"),
    "cpwer": ("cpWER", "The WER when each word must also go to the right speaker"),
    "wder": ("WDER", "The share of heard words that went to the wrong speaker"),
    "der": ("DER", "The share of speaking time that was missed, added or given to the wrong speaker"),
}

DER_PARTS = {"missed": "missed", "false_alarm": "false alarm", "confusion": "wrong speaker"}

PAIRINGS = {"auto": "Automatic", "document": "One document", "lines": "Line by line", "ids": "By utterance id"}

GROUP_BY = {
    "auto": "Automatic",
    "row": "Each utterance is independent",
    "file": "By file",
    "folder": "By folder",
    "prefix": "By the start of each id",
}

FORMATS = {name: name.upper() for name in get_args(Format)} | {
    "auto": "Automatic",
    "text": "Text as it is",
    "labelled": "Text with speakers or times",
    "vtt": "WebVTT",
    "kaldi": "Kaldi text",
    "trn": "sclite trn",
}

EXPORTS = {
    "html": ("Report", "One HTML file to send or print"),
    "markdown": ("Summary", "Markdown, for a pull request"),
    "scores": ("Scores", "CSV"),
    "utterances": ("Utterances", "CSV"),
    "errors": ("Errors", "CSV"),
    "alignment": ("Alignment", "Plain text"),
    "json": ("Data", "JSON"),
}

COLUMN_FIELDS = {
    "reference_column": "Reference column",
    "hypothesis_column": "Transcript column",
    "group_column": "Speaker or recording column",
}
