name: Gerald Adeyemi
role: Chair of trustees
presence: away
away: I am sitting on a tribunal until 22 February and not reading theatre mail. Please take anything pressing to Nuala.
