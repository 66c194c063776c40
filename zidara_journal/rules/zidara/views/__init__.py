"""The board and the open downtime, as one audience may see them."""
