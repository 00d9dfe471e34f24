name: Harriet Voss
role: Headteacher
presence: away
away: I am with Year 9 on their residential until Monday 23 March and have no signal. Please take anything about money or premises to Mr Adeyemi.
