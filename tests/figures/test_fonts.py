import os
import subprocess
import sys

DRAW_AND_DIE = "import os; from topiclab.figures import fonts; os._exit(not fonts.drawable('क'))"


def test_a_process_that_is_killed_leaves_no_copy_of_a_font(tmp_path):
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path))
    subprocess.run([sys.executable, "-c", DRAW_AND_DIE], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []
