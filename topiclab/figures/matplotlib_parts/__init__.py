"""Draws each kind of chart on matplotlib axes."""
