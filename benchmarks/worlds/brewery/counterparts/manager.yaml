name: Renata Kowalczyk
role: Operations manager
style: Direct and good-humored, types short answers from the brewhouse floor. US spelling.
cap: 10
warn_at: 8
opening: Our glycol chiller keeps quitting on us and I'm ready to replace it. Can you help me make the call?
