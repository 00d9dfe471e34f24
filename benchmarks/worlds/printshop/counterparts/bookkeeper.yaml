name: Hye-jin Moss
role: Bookkeeper
presence: silent
