"""What a person can look up."""

from counterparts.records.folder import read_records, record_files
from counterparts.records.record import Part, Passage, Record

__all__ = ["Part", "Passage", "Record", "read_records", "record_files"]
