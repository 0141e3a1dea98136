import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from topiclab.core.errors import Cancelled
from topiclab.core.fanout import fan_out


def test_values_keep_the_order_of_the_items():
    def late_first(number):
        time.sleep(0.01 * (3 - number))
        return number**2

    with ThreadPoolExecutor(4) as executor:
        assert fan_out(late_first, range(4), executor) == [0, 1, 4, 9]
    assert fan_out(late_first, range(4), None) == [0, 1, 4, 9]


def test_cancelling_drops_the_work_that_has_not_begun():
    begun = []

    def cancel(fraction, message):
        raise Cancelled

    with ThreadPoolExecutor(1) as executor, pytest.raises(Cancelled):
        fan_out(lambda item: begun.append(item) or time.sleep(0.2), range(50), executor, cancel)
    assert len(begun) < 50
