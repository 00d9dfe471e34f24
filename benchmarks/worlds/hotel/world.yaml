format: 1
name: The Curlew Hotel, Saltby Staithe
