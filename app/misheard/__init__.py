"""A word error rate calculator that shows the errors that matter."""
