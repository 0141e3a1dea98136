"""From a corpus to passages, tokens and a term matrix."""
