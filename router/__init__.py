"""From a message to its questions, and from each question to a finding."""

__all__: list[str] = []

# Part of the replay key: raise it whenever the same message could be routed differently.
VERSION = "6"
