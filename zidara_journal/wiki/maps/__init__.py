"""Maps, their pins, and who holds the places on them."""
