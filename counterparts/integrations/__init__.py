"""Adapters for the frameworks that authors use."""
