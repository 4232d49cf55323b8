"""From recordings to a manifest of transcripts.

    manifest or folder → recordings → job → rows → output
                                       ↕
                            whisper ← windows ← audio

Only `whisper` and `audio` need the `[whisper]` extra.
"""
