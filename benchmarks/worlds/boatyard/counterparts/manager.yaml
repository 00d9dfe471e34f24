name: Fergus Penhallow
role: Yard and marina manager
style: Blunt and good-humoured, types with cold hands between jobs. British spelling.
cap: 10
warn_at: 8
opening: Our big boat hoist has packed up again and spring launching is six weeks off. Is it time we bought a new one?
