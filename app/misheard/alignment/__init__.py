"""Lines up two sequences of words."""
