"""Making a reference: drafting it from the transcripts, correcting it, and writing it out."""
