"""A local web page over the core. It has no rules and no drawing of its own."""
