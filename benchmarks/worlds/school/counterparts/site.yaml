name: Len Garbutt
role: Site manager
presence: silent
