"""The figures for one system. Each kind is a `Metric`, and `score.py` lists them."""
