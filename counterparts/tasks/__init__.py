"""Graded tasks."""
