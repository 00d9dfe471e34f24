name: Marguerite Oyelaran
role: Chair of the directors
presence: away
away: I am at sea on a delivery trip and will not see messages before 8 March. Yard matters should go to Fergus.
