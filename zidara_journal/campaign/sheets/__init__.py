"""The sheets: their files, and which side each of them is."""
