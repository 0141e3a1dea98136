"""Packs the boxes of a word cloud around its centre."""

import numpy as np

from topiclab.core.arrays import Floats

_CELLS = 20_000
_FIRST_FILL = 0.74
_SHRINK = 0.93
_SPACE = np.array([9, 5])


def pack(sizes: Floats, width: int, height: int, largest: float) -> tuple[float, Floats]:
    """One scale, at most `largest`, at which all boxes fit apart, and each box's centre.

    `sizes` is boxes by (width, height). All shrink together, so they keep their proportions.
    """
    page = np.array([width, height])
    cell = np.sqrt(page.prod() / _CELLS)
    grid = (page / cell).astype(int)
    roomy = np.sqrt(_FIRST_FILL * page.prod() / sizes.prod(axis=1).sum())
    space = _SPACE * cell / 3.6
    scale = min(largest, (0.9 * page / sizes).min(), roomy)
    while (np.ceil((sizes * scale + space) / cell).prod(axis=1).sum()) > _FIRST_FILL * _CELLS:
        scale *= _SHRINK
    while (centres := _place(np.ceil((sizes * scale + space) / cell), grid)) is None:
        scale *= _SHRINK
    return float(scale), centres * cell + (page - grid * cell) / 2


def _place(boxes: Floats, grid: Floats) -> Floats | None:
    """Each box in turn takes the free place nearest the centre. None if one finds no place."""
    columns, rows = grid.tolist()
    placed: list[tuple[int, int, int, int]] = []
    for wide, tall in boxes.astype(int).tolist():
        if wide > columns or tall > rows:
            return None
        across = np.abs(np.arange(columns - wide + 1, dtype="f4") - (columns - wide) / 2) / columns
        down = np.abs(np.arange(rows - tall + 1, dtype="f4") - (rows - tall) / 2) / rows
        distance = down[:, None] ** 2 + across**2
        for left, top, right, bottom in placed:
            distance[max(top - tall + 1, 0) : bottom, max(left - wide + 1, 0) : right] = np.inf
        top, left = divmod(int(distance.argmin()), distance.shape[1])
        if distance[top, left] == np.inf:
            return None
        placed.append((left, top, left + wide, top + tall))
    return np.reshape(placed, (-1, 2, 2)).mean(axis=1)
