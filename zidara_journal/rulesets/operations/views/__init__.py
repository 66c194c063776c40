"""The board and the open turn, as one viewer may see them."""
