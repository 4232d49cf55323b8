"""Says how sure a WER is, and whether one system really beats another."""
