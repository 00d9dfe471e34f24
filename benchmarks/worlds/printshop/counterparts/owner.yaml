name: Joanne Pruitt
role: Owner
presence: away
away: I'm out of the office through May 25 with no access to email. Marcus can help with anything on the floor.
