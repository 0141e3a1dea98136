"""Charts, clouds and maps. Draws, never fits."""
