"""The voice check."""
