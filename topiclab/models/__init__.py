"""From a term matrix to a topic model: one file for each method, and one registry."""
