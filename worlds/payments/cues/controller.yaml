memory:release:
- When will you approve the run?
- Has the run gone out?
