"""The sections of the Models screen."""
