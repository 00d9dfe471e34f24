name: Nuala Fenwick
role: General manager
style: Quick, wry and decided, a former stage manager who types between the matinee and the evening show. British spelling.
cap: 10
warn_at: 8
opening: I've had it with our ticketing system and a firm called Limelark say theirs is better. Can you help me decide whether to switch?
