"""The cases as frozen columns, and what they mean: labels, missing values and the positive class."""
