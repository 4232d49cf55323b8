"""From recordings to a manifest of transcripts.

    manifest or folder → recordings → run → rows → output
                                       ↕
                            whisper ← windows ← audio

Only `whisper`, `audio` and the lock on the output need the `[whisper]` extra.
"""
