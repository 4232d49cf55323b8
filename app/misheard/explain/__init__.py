"""From an alignment to what a reader wants to know: which errors, of what kind, and why."""
