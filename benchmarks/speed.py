"""Times misheard beside its peers, and through each of its interfaces. Prints Markdown tables."""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import httpx2
import jiwer
from whisper_normalizer.english import EnglishTextNormalizer

import misheard
from formats import saved_every_way
from memory import megabytes
from misheard.model.options import Options
from misheard.render.exports import EXPORTS, options_for
from recordings import Recording, from_folder, joined, made_up
from serving import serving
from tables import heading, row

SCORE = (sys.executable, "-m", "misheard", "score")
whisper = EnglishTextNormalizer()
# OpenAI's own normalizer lacks these four rules of the package's.
for word in ("cause", "dunno", "kinda", "sorta"):
    del whisper.replacers[rf"\b{word}\b"]


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def duration(taken):
    return f"{taken:.1f} s" if taken >= 1 else f"{1000 * taken:.0f} ms"


def by_jiwer(normalize, with_cer, said, heard):
    said, heard = list(map(normalize, said)), list(map(normalize, heard))
    jiwer.process_words(said, heard)
    if with_cer:
        jiwer.cer(said, heard)


def beside_jiwer(web, systems):
    """Each input is sent once, and jiwer takes it straight afterwards."""

    def request(options, said, heard):
        if len(said) == 1:
            return web.build_request(
                "POST", "/api/compare", json={"reference": said[0], "hypothesis": heard[0], **options}
            )
        return web.build_request("POST", "/api/evaluate", json={"reference": said, "systems": {"a": heard}, **options})

    def whole(recording):
        return Recording(*([text] for text in recording.texts))

    first, second, third = islice(cycle(systems.values()), 3)
    test_sets = list(map(joined, systems.values()))
    counts, with_whisper = {"include": []}, partial(by_jiwer, whisper, False)
    works = [
        ("One recording, counts", map(whole, first), counts, with_whisper),
        ("One recording, whole report", map(whole, second), {}, partial(by_jiwer, whisper, True)),
        ("One recording, with its normalization", map(whole, third), {"include": ["normalization"]}, with_whisper),
        ("Utterances, counts", test_sets, counts, with_whisper),
        ("Utterances under `whisper`", test_sets, counts | {"normalizer": "whisper"}, with_whisper),
        ("Utterances under `none`", test_sets, counts | {"normalizer": "none"}, partial(by_jiwer, str, False)),
        ("All recordings as one text, counts", map(whole, test_sets[:3]), counts, with_whisper),
    ]
    heading("Work", "misheard, over HTTP", "jiwer, in process", "Times as fast")
    for name, inputs, options, peer in works:
        times = [(seconds(web.send, request(options, *each)), seconds(peer, *each)) for each in inputs]
        ours, theirs = map(median, zip(*times, strict=True))
        row(name, duration(ours), duration(theirs), f"{median(peer / own for own, peer in times):.1f}")


def beside_other_counters(systems):
    """In process and with no normalizing, which is all that these do."""

    def by_kaldialign(said, heard):
        for reference, hypothesis in zip(said, heard, strict=True):
            import_module("kaldialign").edit_distance(reference.split(), hypothesis.split())

    counters = {
        "misheard": lambda said, heard: misheard.wer(said, heard, normalizer="none"),
        "jiwer": jiwer.process_words,
    }
    counters |= {name: import_module(name).wer for name in ("agwer", "werx") if find_spec(name)}
    counters |= {"kaldialign": by_kaldialign} if find_spec("kaldialign") else {}
    works = {
        "Utterances": list(map(joined, systems.values())),
        "One recording": [[[text] for text in recordings[0].texts] for recordings in systems.values()],
    }
    heading("Counts with no normalizing", *counters)
    for name, inputs in works.items():
        row(name, *(duration(median(seconds(count, *each) for each in inputs)) for count in counters.values()))


def as_chinese(text):
    return "".join(chr(0x4E00 + sum(word.lower().strip(".,").encode()) * len(word) % 3_000) for word in text.split())


def features(systems):
    """Each one's name, its files, its options, and what the page and the exports are asked for."""
    recordings = next(iter(systems.values()))
    said, heard = recordings[0].texts
    one = {"reference.txt": said, "heard.txt": heard}
    everything = dict(zip(one, joined(recordings).texts, strict=True))
    others = islice(cycle(each[0].texts[1] for each in systems.values()), 20)
    listed = {
        name: "\n".join(
            f"r{number}_{at} {' '.join(text.split())}"
            for number, each in enumerate(recordings)
            for at, text in enumerate(each[side])
        )
        for side, name in enumerate(one)
    }
    yield "Two sentences", dict(zip(one, (recordings[0].said[0], recordings[0].heard[0]), strict=True)), {}, ""
    yield "One recording", one, {}, ""
    yield "with `merge_compounds`", one, {"merge_compounds": True}, ""
    yield "with its normalization", one, {"include": ["normalization"]}, "normalization"
    yield "with its formatting", one, {"include": ["formatting"]}, "formatting"
    yield "in Chinese characters", {name: as_chinese(text) for name, text in one.items()}, {}, ""
    yield "by German rules", one, {"language": "de"}, ""
    yield "by 20 systems", {"reference.txt": said} | {f"s{at}.txt": text for at, text in enumerate(others)}, {}, ""
    yield "All recordings as one text", everything, {}, ""
    yield "All recordings as utterances", listed, {}, ""
    for export in ("html", "errors", "alignment"):
        yield f"as the `{export}` export", listed, {}, export


def through_each_interface(web, systems, folder):
    def timings(paths, options, shown):
        export = shown if shown in EXPORTS else None
        fields = {name: value if isinstance(value, str) else json.dumps(value) for name, value in options.items()}
        flags = [f"--{name.replace('_', '-')}" + f"={value}" * (value != "true") for name, value in fields.items()]
        uploads = [
            ("hypothesis" if at else "reference", (path.name, path.read_bytes())) for at, path in enumerate(paths)
        ]
        dropped = [(f"{side}_files", file) for side, file in uploads]
        form = fields | {"hypothesis": ""} | ({"export": export} if export else {"go": f"view={shown}"})

        def in_python():
            needs = options_for(export or "json", Options(**options)).include
            report = misheard.evaluate_files(paths[0], paths[1:], **options | {"include": needs})
            return export and misheard.export(report, export)

        yield lambda: web.post("/export" if export else "/", data=form, files=dropped)
        yield lambda: web.post(f"/api/evaluate/files?export={export or 'json'}", data=fields, files=uploads)
        yield lambda: subprocess.run(
            [*SCORE, *paths, *flags, f"--export={export or 'json'}"], capture_output=True, check=True
        )
        yield in_python

    heading("Work", "Page", "API", "Command line", "Python")
    for name, files, options, shown in features(systems):
        paths = [folder / file for file in files]
        for path, text in zip(paths, files.values(), strict=True):
            path.write_text(text, "utf-8")
        row(name, *(duration(median(seconds(work) for _ in range(3))) for work in timings(paths, options, shown)))


def each_reader(web, systems):
    recordings = next(iter(systems.values()))

    def timings(recording):
        for name, file_name, content in saved_every_way(recording.heard):
            files = {"reference": ("reference.txt", recording.texts[0].encode()), "hypothesis": (file_name, content)}
            send = partial(web.post, "/api/evaluate/files", data={"include": "[]"}, files=files)
            yield name, duration(median(seconds(send) for _ in range(3)))

    heading("The transcript's file", "One recording", "All recordings as one text")
    for (name, one), (_, everything) in zip(timings(recordings[0]), timings(joined(recordings)), strict=True):
        row(name, one, everything)


def at_scale(systems, folder):
    pairs = list(zip(*joined([each for recordings in systems.values() for each in recordings]), strict=True))
    heading("Utterances in one CSV", "`misheard score`", "Most memory, with its workers")
    for count in (100_000, 1_000_000):
        with (folder / "large.csv").open("w", encoding="utf-8", newline="") as table:
            rows = ((f"s{at // 500}_{at}", *pair) for at, pair in zip(range(count), cycle(pairs)))
            csv.writer(table).writerow(("id", "reference", "hypothesis"))
            csv.writer(table).writerows(rows)
        start = time.perf_counter()
        command = subprocess.Popen([*SCORE, table.name], stdout=subprocess.DEVNULL)
        most = 0
        while command.poll() is None:
            most = max(most, megabytes(command.pid))
            time.sleep(0.05)
        if command.returncode:
            sys.exit("`misheard score` failed.")
        row(f"{count:,}", duration(time.perf_counter() - start), f"{most:,.0f} MB")


def main():
    parts = ("jiwer", "counters", "interfaces", "readers", "scale")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", help="with reference/ and two or more systems' folders (default: made up)")
    parser.add_argument("--only", choices=parts, action="append", help="print this table alone; may be repeated")
    arguments = parser.parse_args()
    systems = from_folder(arguments.folder) if arguments.folder else made_up()
    hooks = {"response": [httpx2.Response.raise_for_status]}
    with (
        serving() as server,
        httpx2.Client(base_url=server.url, trust_env=False, timeout=120, event_hooks=hooks) as web,
        tempfile.TemporaryDirectory() as folder,
    ):
        web.headers["Accept-Encoding"] = "identity"
        # A server that has been up a while has met the common words.
        for recording in [*systems.values()][-1][-3:]:
            web.post("/api/compare", json=dict(zip(("reference", "hypothesis"), recording.texts, strict=True)))
        tables = (
            partial(beside_jiwer, web, systems),
            partial(beside_other_counters, systems),
            partial(through_each_interface, web, systems, Path(folder)),
            partial(each_reader, web, systems),
            partial(at_scale, systems, Path(folder)),
        )
        for part, table in zip(parts, tables, strict=True):
            if part in (arguments.only or parts):
                table()


if __name__ == "__main__":
    main()
