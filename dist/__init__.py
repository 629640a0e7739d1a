"""Installed as `signal_noise.dist`."""
