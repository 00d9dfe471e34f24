"""Installed as `counterparts_verifiers`, since verifiers takes only a top-level module as a taskset's id."""

from counterparts.integrations.verifiers import CounterpartsTaskset

__all__ = ["CounterpartsTaskset"]
