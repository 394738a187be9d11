"""A file a version of the schema."""
