"""What a viewer knows of the board, and of its events."""
