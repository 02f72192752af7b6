"""The `hamtour` command. A verb reads its flags, calls its function, and shows the record."""
