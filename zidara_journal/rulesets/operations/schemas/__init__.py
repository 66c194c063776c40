"""What a GM types: settings, sheets and the plan."""
