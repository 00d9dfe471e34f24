name: Orla Considine
role: Farm manager
style: Dry and practical, Irish turns of phrase, types between jobs in the yard.
cap: 12
warn_at: 10
opening: The milk isn't cooling like it should and I want a bigger bulk tank in before next spring. Which one should I go for?
