"""From bytes to what a file holds: one `Transcript`, or a `Side` that lists many. A table is read as either.

Readers take bytes or text, and never open a path or URL that a file names.
"""
