"""What happened in play."""
