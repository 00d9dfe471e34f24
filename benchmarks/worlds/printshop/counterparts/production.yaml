name: Marcus Delacroix
role: Production lead
style: Easygoing and practical, quick replies from the shop floor. US spelling.
cap: 10
warn_at: 8
opening: Our paper rep wants us on a three-year exclusive deal and I'm inclined to sign. Can you sanity-check it?
