"""The slow computations on a project, each run once and stored."""
