"""Practice: questions generated from a seed, and challenges to fool a metric."""
