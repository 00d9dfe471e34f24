name: Piotr Walczak
role: Relief milker
presence: silent
