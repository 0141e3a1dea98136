"""The default engine: LDA by a collapsed, deterministic sweep, compiled with numba."""
