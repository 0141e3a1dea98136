import pytest

from topiclab.models.lda.crew import hired
from topiclab.models.simulate import Simulation, simulate


@pytest.fixture(scope="session")
def planted():
    return simulate(Simulation(topics=6, vocabulary=400, documents=500, length=50, seed=1))


@pytest.fixture(scope="session")
def large():
    """Enough entries for four shards."""
    return simulate(Simulation(topics=10, vocabulary=1500, documents=4000, length=90, seed=2))


@pytest.fixture
def crew():
    with hired() as crew:
        yield crew
