"""Learn: an editable matrix, and all that follows from it."""
