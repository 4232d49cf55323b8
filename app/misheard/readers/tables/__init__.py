"""Tables: from rows of cells to named columns, and from those to transcripts."""
