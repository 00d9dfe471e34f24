"""Starting, checking and cueing a world."""
