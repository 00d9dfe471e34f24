name: Tomos Bevan
role: Box office supervisor
presence: silent
