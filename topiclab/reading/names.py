"""Names for files and columns that clash with none before them."""

from collections import Counter
from collections.abc import Iterable


class Names:
    """Hands out "name", then "name (2)", and so on. Letter case makes no difference."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._uses = Counter(name.casefold() for name in taken)

    def free(self, stem: str, suffix: str = "") -> str:
        name = wanted = stem + suffix
        while self._uses[name.casefold()]:
            self._uses[wanted.casefold()] += 1
            name = f"{stem} ({self._uses[wanted.casefold()]}){suffix}"
        self._uses[name.casefold()] = 1
        return name


def column_names(cells: Iterable[str]) -> list[str]:
    """Header cells as distinct names on one line. An empty cell is named for its position."""
    names = Names()
    return [
        names.free(" ".join(cell.split()) or f"column {position}")
        for position, cell in enumerate(cells, 1)
    ]
