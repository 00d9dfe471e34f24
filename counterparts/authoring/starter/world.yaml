format: 1
name: Holloway Nurseries
