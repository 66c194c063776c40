"""The board and the open downtime, as one viewer may see them."""
