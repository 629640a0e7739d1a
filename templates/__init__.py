"""Installed as `signal_noise.templates`."""
