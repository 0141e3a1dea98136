import numpy as np
import pytest

from topiclab.figures import palette

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "normal": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]])
TO_OKLAB = np.array(
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
)


def least_distance(topics, vision):
    """In Oklab times 100, where about 2 is just noticeable."""
    light = np.array([palette.linear_light(palette.topic_colour(n + 1)) for n in range(topics)])
    seen = np.clip(light @ np.transpose(VISION[vision]), 0, 1)
    places = 100 * np.cbrt(seen @ TO_CONES.T) @ TO_OKLAB.T
    return np.linalg.norm(places[:, None] - places, axis=2)[np.triu_indices(topics, 1)].min()


@pytest.mark.parametrize("vision", VISION)
def test_twenty_topics_stay_distinct_for_every_kind_of_vision(vision):
    assert least_distance(20, vision) >= (11 if vision == "normal" else 7.5)


def test_forty_topics_stay_distinct_in_normal_vision():
    assert least_distance(40, "normal") >= 8


@pytest.mark.parametrize("dark", [False, True])
def test_every_colour_shows_on_both_backgrounds_and_can_be_written_in(dark):
    background = palette.theme(dark).background
    for colour in map(palette.topic_colour, range(101)):
        assert palette.contrast(colour, background) >= 1.5
        assert palette.contrast(palette.readable(colour, dark), background) >= 3.5
        assert palette.contrast(palette.text_on(colour), colour) >= 3.9


def test_contrast_is_wcags():
    assert palette.contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert palette.contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)
