"""The sections of the Documents screen, and the list of documents that other screens open."""
