"""Episodes, exchanges and replays in a database."""
