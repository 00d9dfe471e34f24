"""What words the findings."""
