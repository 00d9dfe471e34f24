"""The bundled worlds: one folder each."""
