"""One module for each command, named after it. Its `run` takes the options, and only asks and prints."""
