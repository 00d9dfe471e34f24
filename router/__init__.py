"""From a message to its questions, and from each question to a finding."""
