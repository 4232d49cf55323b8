"""The line formats of speech research: Kaldi's text, and NIST's trn, STM, CTM and RTTM."""
