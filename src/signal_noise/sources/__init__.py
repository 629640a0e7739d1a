"""Files, pastes and arrays as cases: their formats, their rows, and which column plays which role."""
