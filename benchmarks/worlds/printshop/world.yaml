format: 1
name: Larkin Street Printing, Dayton
