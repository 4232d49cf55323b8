"""Holds a server under many clients with mixed requests, checks every answer, and watches its memory. For Linux."""

import argparse
import asyncio
import json
import random
import sys
import time
from collections import Counter, defaultdict
from statistics import quantiles
from typing import NamedTuple

import httpx2

import misheard
from memory import megabytes
from misheard.model.phrasing import percent
from recordings import joined, made_up
from serving import serving
from tables import heading, row

# Of each hundred requests.
SHARES = {
    "A sentence": 50,
    "A sentence, in one of twenty languages": 10,
    "A sentence, in the page": 20,
    "A bad request": 5,
    "An hour, in full": 10,
    "An hour, as files": 4,
    "Ten hours as utterances": 1,
}
LANGUAGES = [
    "ar",
    "cs",
    "de",
    "el",
    "es",
    "fi",
    "fr",
    "hi",
    "hu",
    "it",
    "ja",
    "ko",
    "nl",
    "pl",
    "pt",
    "ru",
    "sv",
    "tr",
    "vi",
    "zh",
]


class Job(NamedTuple):
    path: str
    request: dict
    expected: str
    """What the right answer has in it."""


def jobs():
    """By kind. Each answer is worked out here first, in this process."""
    recordings = made_up(systems=1)["system-1"]
    everything = joined(recordings)

    def counts(result):
        return f'"wer":{json.dumps(result.wer)},'

    def compare(said, heard, **options):
        return Job(
            "/api/compare",
            {"json": {"reference": said, "hypothesis": heard, **options}},
            counts(misheard.compare(said, heard, include=[], **options)),
        )

    def page(said, heard):
        form = {"data": {"reference": said, "hypothesis": heard}, "headers": {"HX-Request": "true"}}
        return Job("/", form, percent(misheard.compare(said, heard).wer))

    def files(said, heard):
        sent = {"reference": ("said.txt", said), "hypothesis": ("heard.txt", heard)}
        return Job("/api/evaluate/files", {"files": sent}, compare(said, heard).expected)

    test_set = {"reference": everything.said, "systems": {"system": everything.heard}}
    sentences = list(zip(*recordings[0], strict=True))
    return {
        "A sentence": [compare(*pair) for pair in sentences],
        "A sentence, in one of twenty languages": [
            compare(f"{said} 21", heard, language=code)
            for (said, heard), code in zip(sentences, LANGUAGES, strict=False)
        ],
        "A sentence, in the page": [page(*pair) for pair in sentences],
        "A bad request": [Job("/api/compare", {"json": {"reference": "a"}}, '"code":"missing_field"')],
        "An hour, in full": [compare(*recording.texts) for recording in recordings],
        "An hour, as files": [files(*recording.texts) for recording in recordings],
        "Ten hours as utterances": [
            Job("/api/evaluate", {"json": test_set}, counts(misheard.evaluate(**test_set, include=[]).systems[0]))
        ],
    }


async def hold(server, by_kind, clients, seconds):
    end = time.monotonic() + seconds
    waits, faults, memory = defaultdict(list), Counter(), Counter()

    async def ask(chance):
        async with httpx2.AsyncClient(base_url=server.url, trust_env=False, verify=False, timeout=None) as web:
            while time.monotonic() < end:
                [kind] = chance.choices(list(SHARES), list(SHARES.values()))
                job = chance.choice(by_kind[kind])
                start = time.monotonic()
                reply = await web.post(job.path, **job.request)
                waits[kind].append(time.monotonic() - start)
                if job.expected not in reply.text:
                    faults[f"{kind}: HTTP {reply.status_code}"] += 1

    async def watch():
        while (left := end - time.monotonic()) > 0:
            quarter = int(4 * left / seconds)
            memory[quarter] = max(memory[quarter], megabytes(server.process.pid))
            await asyncio.sleep(0.25)

    await asyncio.gather(watch(), *(ask(random.Random(seed)) for seed in range(clients)))
    return waits, faults, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    by_kind = jobs()
    with serving() as server:
        start = time.monotonic()
        waits, faults, memory = asyncio.run(hold(server, by_kind, arguments.clients, arguments.seconds))
        taken = time.monotonic() - start

    heading("Request", "Share", "Answered", "Median", "99th percentile")
    for kind, share in SHARES.items():
        if len(times := waits[kind]) > 1:
            cuts = quantiles(times, n=100, method="inclusive")
            slowest = (f"{1000 * cuts[percentile - 1]:,.0f} ms" for percentile in (50, 99))
            row(kind, f"{share}%", f"{len(times):,}", *slowest)
    print(f"\nRequests a second: {sum(map(len, waits.values())) / taken:.0f}")
    print("Wrong or refused:", dict(faults) or "none")
    print("Most memory in each quarter of the run:", ", ".join(f"{most:.0f} MB" for most in memory.values()))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
