"""What people type, paste and save, turned into numbers and labels."""
