"""The dictation test: one script, read into several tools under several conditions."""
