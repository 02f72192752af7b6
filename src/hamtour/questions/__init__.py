"""The questions about a problem. Each is put to an engine, and has a typed answer."""
