"""Threshold: a stated model’s scores, and a line to move through them."""
