"""Numbers in every language but English, from CLDR and the language's table.

A spoken number stays the words that it is, since many of them are ordinary words too. Its digits are only a further
form, and a guess, so it matches them but no other way of saying them.
"""
