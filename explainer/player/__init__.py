"""The server's side of the player."""
