"""Many small graphs, from a file or a pipe, at compiled speed."""
