"""What is worked out from a model: scores, stability, maps, trends, quotes."""
