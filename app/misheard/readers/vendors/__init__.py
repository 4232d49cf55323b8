"""Speech services' results and streams. Each service is a row in `table`, which one reader follows."""
