name: Gareth Adeyemi
role: School business manager
style: Courteous and a little weary, full sentences, British spelling, replies between meetings.
cap: 10
warn_at: 8
opening: Our school dinners are losing money and the caterer's contract is coming up. I'd like to bring the kitchen in-house. Can you help me make the case?
