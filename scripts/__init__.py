"""Tools for working on cardgen."""
