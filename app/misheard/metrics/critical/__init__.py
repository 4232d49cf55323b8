"""The errors that change meaning: names, numbers, negations, lost or added passages, and terms."""
