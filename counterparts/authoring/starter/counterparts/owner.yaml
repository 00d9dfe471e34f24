name: Tom Holloway
role: Owner
presence: away
away: I'm abroad until the end of the month. Priya is in charge.
