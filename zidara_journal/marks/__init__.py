"""What is a mark, how far it reaches, and the one verdict on a file."""
