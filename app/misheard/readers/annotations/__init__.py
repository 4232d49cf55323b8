"""Tiers of intervals, from Praat and ELAN."""
