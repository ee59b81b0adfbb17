"""Alembic's scripts, which bring the database of any earlier release up to date."""
