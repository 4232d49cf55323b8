"""What stands around the speech in a text: line numbers, times, speakers' labels, titles and tools' notes.

Each is found the same way. It recurs with one shape at the edges of turns, and the other side never says it.
What the evidence leaves in doubt stays as speech.
"""
