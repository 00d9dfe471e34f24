name: Zofia Wrobel
role: Head housekeeper
presence: silent
