"""Game records: FEN, PGN and SGF."""
