name: Walt Brandvold
role: Founder and managing partner
presence: away
away: Out of office at elk camp through October 27, no cell service. For anything at the brewery, see Renata.
