"""Your data: a file of predictions, and the questions that it can answer."""
