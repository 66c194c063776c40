"""For the GM: the questions about marks, and all that is withheld."""
