"""Parlour: a self-hosted table for picture games."""
