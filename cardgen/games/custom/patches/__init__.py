"""Playtest patches: only what has changed since an earlier run."""
