"""Cuts measuring into tasks that any process can do, and adds up what they return."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar, cast

from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric

AnyMetric = TypeVar("AnyMetric", bound=Metric)
Metrics = Sequence[type[Metric]]


@dataclass(frozen=True)
class Task:
    batch: Batch
    metrics: Metrics

    def __call__(self) -> list[Metric]:
        return [metric.measure(self.batch) for metric in self.metrics]


# Yields what each task returns, in order. The server and the command line have runners that use more than one core.
Runner = Callable[[Iterable[Task]], Iterable[list[Metric]]]


def in_turn(tasks: Iterable[Task]) -> Iterator[list[Metric]]:
    """Yield each task's measurements, made in this process."""
    return (task() for task in tasks)


def measure(jobs: Sequence[Job], metrics: Metrics, run: Runner = in_turn) -> Iterator[list[Metric]]:
    """Yield each job's measurements, by those of the metrics that its options ask for."""
    # With only one batch to share out, two processes each take some of its metrics.
    is_by_metric = len(jobs) == len(jobs[0].batch_rows) == 1 and jobs[0].is_worth_sharing
    plans = [(job, _grouped(job, metrics, is_by_metric)) for job in jobs]
    done = iter(run(Task(batch, group) for job, groups in plans for batch in job.batches() for group in groups))
    for job, groups in plans:
        totals: dict[type[Metric], Metric] = {}
        for part in chain.from_iterable(islice(done, len(job.batch_rows) * len(groups))):
            if (total := totals.setdefault(type(part), part)) is not part:
                total += part
        yield [totals[metric] for metric in metrics if metric in totals]


def measure_one(jobs: Sequence[Job], metric: type[AnyMetric], run: Runner = in_turn) -> list[AnyMetric]:
    """Each job's measurement by one metric."""
    return [cast("AnyMetric", total) for [total] in measure(jobs, [metric], run)]


def _grouped(job: Job, metrics: Metrics, is_by_metric: bool) -> list[Metrics]:
    """The metrics that a job asks for: all together, or with the slow ones apart."""
    wanted = [metric for metric in metrics if not metric.sections or job.options.sections & set(metric.sections)]
    slow = [metric for metric in wanted if metric.is_slow and is_by_metric]
    return [[metric for metric in wanted if metric not in slow], slow] if slow else [wanted]
