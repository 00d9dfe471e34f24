format: 1
name: Almanac
