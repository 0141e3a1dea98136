"""The sections of the Trends screen."""
