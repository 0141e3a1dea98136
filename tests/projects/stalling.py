"""Jobs for the fault tests: real work that stops at a chosen point until it is killed."""

import os
import time

from topiclab.projects import actions, storage


def stall(signal):
    signal.write_text(str(os.getpid()))
    time.sleep(600)


def stalled(project, progress, request, stage, signal):
    """Carry out a request, deaf to cancel, as far as the first report or first write."""
    if stage == "saving":
        storage.np.savez = lambda path, **_: (path.write_bytes(b"PK"), stall(signal))
        actions.carry_out(project, progress, request, {})
    else:
        actions.carry_out(project, lambda *_: stall(signal), request, {})


def attentive(project, progress, signal):
    signal.write_text(str(os.getpid()))
    while True:
        progress(0.5, "Listening")
        time.sleep(0.01)


def faulty(project, progress):
    raise ZeroDivisionError
