"""History and notes, cut down to what one viewer may see."""
