"""Spy Alley."""
