"""Results in, things to show out: the views of the page, their pictures, and plain-text summaries."""
