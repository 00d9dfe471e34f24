name: Alasdair Mowbray
role: Owner
presence: away
away: Walking in Madeira until 19 October with the phone switched off. Imogen has the keys to everything.
