"""Numbers: standard library only, no I/O."""
