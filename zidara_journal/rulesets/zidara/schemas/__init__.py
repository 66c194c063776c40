"""What a GM types: sheets, orders and the plan."""
