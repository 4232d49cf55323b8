"""Who said what: cpWER, WDER and DER."""
