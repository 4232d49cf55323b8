"""Each page as a pure function from its form to HTML, so that it can run in a worker process."""
