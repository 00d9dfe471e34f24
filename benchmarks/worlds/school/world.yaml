format: 1
name: Thornleigh Vale Academy
