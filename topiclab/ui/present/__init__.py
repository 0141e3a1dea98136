"""The sections of the Present screen."""
