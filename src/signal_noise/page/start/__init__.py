"""Start here: the first lesson, worked out when the page is built."""
