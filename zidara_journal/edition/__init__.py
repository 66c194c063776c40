"""History and notes, cut down to what one audience may see."""
