name: Gethin Prosser
role: Treasurer to the trustees
presence: away
away: I am recovering from a knee operation and not reading mail before 6 July. For anything about the home, please ring Marsha.
