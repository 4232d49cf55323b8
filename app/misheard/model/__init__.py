"""The data that every other folder passes around: options, transcripts, results, errors and limits."""
