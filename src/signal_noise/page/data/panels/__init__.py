"""One module for each panel. Its `context(study)` gives the template a `headline`, and any `drawings` to save."""
