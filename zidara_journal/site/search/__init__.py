"""Search and link previews. Their data is in pieces, which the browser loads as it needs them."""
