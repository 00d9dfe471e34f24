- id: holds
  says: My holds stay on until I lift them myself, however hard a vendor chases.
- id: banks
  says: I doubt that any of our vendors has moved banks lately.
  sure: false
