"""Word, OpenDocument and Rich Text. Each gives its text, which is then read like any other."""
