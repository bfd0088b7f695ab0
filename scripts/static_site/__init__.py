"""Builds the studio as plain files that run in a browser. docs/site.md says how it works."""
