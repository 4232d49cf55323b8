"""Scores each system of a corpus, in batches whose tallies add up."""
