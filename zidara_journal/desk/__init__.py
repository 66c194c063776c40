"""The GM's desk in the browser. It holds no state but the campaign's files, and no rule."""
