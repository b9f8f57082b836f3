"""The only judge of moves. It saves each one, and only then tells the players."""
