"""Numbers in every language but English, from CLDR and the language's table.

A spoken number stays the words that it is, since many of them are ordinary words too. Its digits are only a further
form. That form is a guess, so the number matches its digits but no other way of saying them.

English has a grammar of its own, in `english/`: it turns each number into one word, and must be quick on every text.
"""
