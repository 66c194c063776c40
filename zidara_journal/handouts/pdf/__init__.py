"""Drawing handouts as PDFs: in pieces, which are laid out apart, cached, and then bound together."""
