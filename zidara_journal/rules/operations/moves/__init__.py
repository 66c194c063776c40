"""One record for each operation. table.py lists them."""
