from tests.postgres import new_store, postgres

__all__ = ["new_store", "postgres"]
