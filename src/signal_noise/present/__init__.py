"""A result as charts, tables, a report or an export. Nothing here knows the page’s fields."""
