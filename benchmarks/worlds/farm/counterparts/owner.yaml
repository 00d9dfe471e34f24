name: Tadhg Mulqueen
role: Farm owner
presence: away
away: Walking the Camino until 6 July with the phone mostly off. Orla has the run of the place.
