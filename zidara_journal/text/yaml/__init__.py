"""YAML: reading it, checking it against a schema, writing it, and editing it in place."""
