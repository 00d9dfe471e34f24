"""Alembic's entry point. `counterparts.store.migrate` hands it an open, locked connection."""

from alembic import context

from counterparts.store.migrate import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
