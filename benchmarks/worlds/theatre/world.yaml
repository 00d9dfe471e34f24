format: 1
name: The Ropewalk Playhouse, Kelderby
