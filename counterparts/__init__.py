"""Simulated colleagues for an AI agent to question. `__all__` is the public API."""
