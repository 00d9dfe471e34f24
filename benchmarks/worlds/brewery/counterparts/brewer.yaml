name: Desmond Achterberg
role: Head brewer
presence: silent
