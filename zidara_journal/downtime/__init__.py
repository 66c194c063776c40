"""Running a downtime: open, resolve, undo, audit, odds and forecast."""
