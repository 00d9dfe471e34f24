name: Tibor Halasz
role: Maintenance officer
presence: silent
