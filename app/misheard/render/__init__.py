"""Shapes results for reading: shared by the pages and the HTML report. It computes no figure."""
