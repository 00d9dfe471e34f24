name: Marsha Odunlami
role: Registered manager
style: A former nurse. Kind, direct and often interrupted, with no patience for jargon. British spelling.
cap: 10
warn_at: 8
opening: The lift in the old house has conked out again. Can we get away with mending it, or do I have to ask for a new one?
