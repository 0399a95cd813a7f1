"""Seeded, well-typed pipelines over small awkward tables."""
