"""The works that a methods section may cite, and how it cites them."""

import re

LDAVIS = (
    "Sievert, C., & Shirley, K. (2014). LDAvis: A method for visualizing and interpreting topics. "
    "Proceedings of the Workshop on Interactive Language Learning, Visualization, and Interfaces, "
    "63–70."
)
TSNE = (
    "van der Maaten, L., & Hinton, G. (2008). Visualizing data using t-SNE. Journal of Machine "
    "Learning Research, 9, 2579–2605."
)
INTRUSION = (
    "Chang, J., Boyd-Graber, J., Gerrish, S., Wang, C., & Blei, D. M. (2009). Reading tea leaves: "
    "How humans interpret topic models. Advances in Neural Information Processing Systems, 22, "
    "288–296."
)
STABILITY = (
    "Greene, D., O’Callaghan, D., & Cunningham, P. (2014). How many topics? Stability analysis for "
    "topic models. Machine Learning and Knowledge Discovery in Databases (ECML PKDD 2014), 498–513."
)
COHERENCE = (
    "Röder, M., Both, A., & Hinneburg, A. (2015). Exploring the space of topic coherence measures. "
    "Proceedings of the Eighth ACM International Conference on Web Search and Data Mining, 399–408."
)


class Citations:
    """Collects the works that a text cites, so that its list has those and no others."""

    def __init__(self) -> None:
        self._works: set[str] = set()

    def cite(self, *references: str) -> str:
        """References in APA style as they stand in the text, such as "(Blei et al., 2003)"."""
        self._works.update(references)
        return f"({'; '.join(map(_author_and_year, references))})"

    def references(self) -> tuple[str, ...]:
        return tuple(sorted(self._works, key=str.casefold))


def _author_and_year(reference: str) -> str:
    authors, year = re.split(r" \((\d{4})\)", reference, maxsplit=1)[:2]
    surnames = authors.replace("& ", "").split(", ")[::2]
    names = " & ".join(surnames) if len(surnames) < 3 else f"{surnames[0]} et al."
    return f"{names}, {year}"
