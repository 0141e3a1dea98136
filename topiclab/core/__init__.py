"""Types, settings, errors and progress: what every other part shares."""
