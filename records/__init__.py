"""What a person can look up."""
