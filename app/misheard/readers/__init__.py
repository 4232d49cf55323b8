"""From bytes to what a file holds: one transcript, a list of utterances, or a table.

Readers take bytes or text, and never open a path or URL that a file names.
"""
