"""The HTTP service. `app.create_app` puts it together, and `run.run` serves it."""
