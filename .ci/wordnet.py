"""Lay Debian's WordNet out as NLTK expects it: `python .ci/wordnet.py DIR`, then NLTK_DATA=DIR.

It needs the packages wordnet-base and wordnet-sense-index.
"""

import argparse
import shutil
from pathlib import Path

# Debian leaves out WordNet's `lexnames` file. These are its entries, in order: see lexnames(5WN).
_LEXNAMES = (
    ("adj", "all pert"),
    ("adv", "all"),
    (
        "noun",
        "Tops act animal artifact attribute body cognition communication event feeling food group "
        "location motive object person phenomenon plant possession process quantity relation shape "
        "state substance time",
    ),
    (
        "verb",
        "body change cognition communication competition consumption contact creation emotion "
        "motion perception possession social stative weather",
    ),
    ("adj", "ppl"),
)
_CATEGORIES = {"noun": 1, "verb": 2, "adj": 3, "adv": 4}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--source", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    if not all((arguments.source / name).exists() for name in ("data.noun", "index.sense")):
        parser.exit(1, "Install the packages wordnet-base and wordnet-sense-index first.\n")
    target = arguments.folder / "corpora" / "wordnet"
    target.mkdir(parents=True, exist_ok=True)
    for path in arguments.source.iterdir():
        if path.is_file():
            shutil.copyfile(path, target / path.name)
    entries = [(part, name) for part, names in _LEXNAMES for name in names.split()]
    (target / "lexnames").write_text(
        "".join(
            f"{number:02}\t{part}.{name}\t{_CATEGORIES[part]}\n"
            for number, (part, name) in enumerate(entries)
        )
    )


if __name__ == "__main__":
    main()
