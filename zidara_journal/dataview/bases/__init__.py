"""Reading Obsidian's bases as queries of ours, so that one evaluator runs both."""
