"""The library's door: its keywords become a request, and its results can show themselves."""
