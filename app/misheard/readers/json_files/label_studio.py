"""Label Studio's JSON export: a row for each task, and a column for each text box that was annotated or predicted."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import in_time_order
from misheard.readers.clock import seconds
from misheard.readers.json_files.paths import find, first, label
from misheard.readers.json_files.syntax import Records
from misheard.readers.origin import Origin
from misheard.readers.tables.table import Table, check_width

# An upload gets eight hex digits before its name, a local file is named in `?d=`, and a link may have a signature.
_AROUND_THE_NAME = re.compile(r"^/data/upload/(?:\d+/)?[0-9a-f]{8}-|^/data/local-files/\?d=|\?(?!d=).*")
_SPEECH_LABELS = ("speech", "segment")


def is_task(record: Mapping[str, Any]) -> bool:
    return isinstance(record.get("data"), dict) and isinstance(first(record, "annotations|predictions"), list)


def read_tasks(origin: Origin, records: Records) -> Table:
    """The tasks that have been transcribed. With one text box, its columns are `text` and `prediction`."""
    tasks = [(line, task, _boxes(_annotation(task)), _boxes(first(task, "predictions.0"))) for line, task in records]
    if any(annotated for _, _, annotated, _ in tasks):
        tasks = [task for task in tasks if task[2]]
    has_one_box = len({box for _, _, annotated, predicted in tasks for box in annotated | predicted}) == 1
    cells: dict[str, dict[int, Transcript]] = defaultdict(dict)
    for row, (_, _, annotated, predicted) in enumerate(tasks):
        for box, transcript in annotated.items():
            cells["text" if has_one_box else box][row] = transcript
        for box, transcript in predicted.items():
            cells["prediction" if has_one_box else f"predicted {box}"][row] = transcript
    if not cells:
        raise origin.refusal("is a Label Studio export with no transcription: annotate its tasks first", "no_input")
    check_width(origin, len(cells))
    columns = {name: [own[row].text if row in own else "" for row in range(len(tasks))] for name, own in cells.items()}
    segments = {name: {row: cell.segments for row, cell in own.items() if cell.segments} for name, own in cells.items()}
    names = [_name(task) for _, task, _, _ in tasks]
    return Table("Label Studio", {"audio": names, **columns}, [line for line, *_ in tasks], segments=segments)


def _name(task: object) -> str:
    address = label(first(task, "data.audio|audio_url|url|video"))
    return unquote(_AROUND_THE_NAME.sub("", address)) or label(first(task, "id"))


def _annotation(task: object) -> object:
    """The one marked as the ground truth, or else the last. One that was skipped does not count."""
    made = [own for own in find(task, "annotations.*") if not first(own, "was_cancelled")]
    return next((own for own in made if first(own, "ground_truth")), made[-1] if made else None)


def _boxes(annotation: object) -> dict[str, Transcript]:
    """What was typed in each text box. A region's label names its speaker."""
    results = list(find(annotation, "result.*"))
    labels = {label(first(own, "id")): name for own in results if (name := label(first(own, "value.labels.0")))}
    regions = defaultdict(list)
    for result in results:
        if first(result, "type") == "textarea":
            typed = first(result, "value.text")
            text = " ".join(map(label, typed if isinstance(typed, list) else [typed]))
            speaker = labels.get(label(first(result, "id")), "")
            start, end = seconds(first(result, "value.start")), seconds(first(result, "value.end"))
            region = Segment(text, start, end, "" if speaker.lower() in _SPEECH_LABELS else speaker)
            regions[label(first(result, "from_name"))].append(region)
    return {box: in_time_order(own) for box, own in regions.items()}
