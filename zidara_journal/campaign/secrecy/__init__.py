"""What marks something as the GM's, and the GM's answers where that is in doubt."""
