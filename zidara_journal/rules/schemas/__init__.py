"""What every ruleset's sheets and plan are made of, as a GM types them."""
