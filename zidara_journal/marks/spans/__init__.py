"""The marks that start and end anywhere: comments, brackets, HTML and other markup."""
