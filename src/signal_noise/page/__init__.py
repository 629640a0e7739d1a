"""The page’s door: each view turns its fields into a request, and a result into a template’s context."""
