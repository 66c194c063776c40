"""The board and the open turn, as one audience may see them."""
