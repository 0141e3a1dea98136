import subprocess
import sys

SCRIPT = """
import sys
from topiclab.models.lda.sweep import sweep_documents
from topiclab.models.lda.warm import COMMON, RARER, warm
assert not sweep_documents.signatures, "compiled on import"
warm(COMMON + RARER)
assert "sklearn" not in sys.modules
print(len(sweep_documents.signatures), sum(sweep_documents.stats.cache_misses.values()))
"""


def test_a_new_process_loads_the_kernels_from_disk():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, capture_output=True)
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split() == ["3", "0"]
