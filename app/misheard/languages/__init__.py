"""What misheard knows about each language, and the words and rules that it is written in."""
