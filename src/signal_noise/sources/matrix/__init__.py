"""A confusion matrix that another tool printed."""
