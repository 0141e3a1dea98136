"""The charts of a project, by name, so that a slide can follow later edits."""
