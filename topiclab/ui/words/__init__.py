"""The sections of the Words screen."""
