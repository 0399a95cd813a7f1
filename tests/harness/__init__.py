"""Runs the built command, and its SQL on real engines. docs/contributing.md describes the file formats."""
