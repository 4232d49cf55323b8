"""Timed cues: SRT, WebVTT, SBV and TTML."""
