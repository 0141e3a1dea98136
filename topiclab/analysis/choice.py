"""How many topics?"""

from topiclab.core.prepared import TermMatrix


def first_guess(matrix: TermMatrix) -> int:
    """A number of topics from the corpus's size alone: 2 for ten passages, 20 for 16,000."""
    rows, terms = matrix.counts.shape
    return max(1, min(max(2, round(0.8 * rows ** (1 / 3))), 30, rows, terms))
