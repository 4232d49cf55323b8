"""The former names of the detector."""

from misheard.metrics.critical.detector import CriticalErrorDetector, Occurrences

Sightings = Occurrences


class Judge(CriticalErrorDetector):
    case = CriticalErrorDetector.aligned
