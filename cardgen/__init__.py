"""Print-ready homemade spy games."""
