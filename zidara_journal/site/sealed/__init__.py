"""Publishing each player's edition on a static host, so that only their key opens it."""
