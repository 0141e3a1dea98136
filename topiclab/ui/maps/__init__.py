"""The sections of the Maps screen."""
