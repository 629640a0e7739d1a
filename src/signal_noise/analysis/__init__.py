"""The jobs that the page, the command and the library share, and their results."""
