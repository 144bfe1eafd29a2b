from contextvars import copy_context

import pytest

from tasks.runtime.interrupts import REQUESTS, Cancelled, Requests, raise_if_cancelled


@pytest.mark.parametrize("cancelled", [0, 1])
def test_a_cancelled_flow_and_the_one_inside_it_are_interrupted_once(cancelled):
    flows, context = (Requests(), Requests()), copy_context()
    flows[cancelled].stop = "it was cancelled"
    context.run(REQUESTS.set, flows)
    with pytest.raises(Cancelled):
        context.run(raise_if_cancelled)
    assert [each.stopping for each in flows] == [cancelled == 0, True]
