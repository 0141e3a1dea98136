"""The sections of the Topics screen."""
