name: Tadek Brannock
role: Yard foreman
presence: silent
