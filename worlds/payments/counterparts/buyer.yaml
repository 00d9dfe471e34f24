name: Dev Kemp
role: Buyer
cap: 5
cap_per: day
