"""The colours of topics and charts. A topic has the same hue in light, dark and print."""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats

PRIMARY = "#3870D8"
ACCENT = "#F09828"
NEUTRAL = "#8A93A6"
MUTED = "#B9C0CE"
POSITIVE = PRIMARY
NEGATIVE = "#C03800"

# The first twenty came from a search that maximises the least Oklab distance between any two,
# in normal vision and under protanopia, deuteranopia and tritanopia (Machado et al. 2009), among
# colours that show on both backgrounds. Each later one is the farthest from those before it.
_TOPIC_COLOURS = (
    *("#3870D8", "#F09828", "#980000", "#40D0B8", "#F06078", "#10A080", "#985898", "#C07800"),
    *("#9880F8", "#C088B8", "#C03800", "#487050", "#204880", "#98B0F0", "#6838B0", "#B8B880"),
    *("#F8C800", "#703850", "#E0C8F8", "#88E890", "#60C040", "#00A0D8", "#880878", "#F890F8"),
    *("#385000", "#7880B0", "#889050", "#409800", "#F8A0A0", "#D058B0", "#885838", "#007898"),
    *("#C04868", "#605888", "#007800", "#7060B8", "#A8D8B8", "#0050C0", "#983868", "#58B8D0"),
)


@dataclass(frozen=True)
class Theme:
    """`sequential` runs from least to most, `diverging` from most negative to most positive."""

    background: str
    text: str
    faint_text: str
    grid: str
    sequential: tuple[str, ...]
    diverging: tuple[str, ...]


LIGHT = Theme(
    background="#FFFFFF",
    text="#1B2333",
    faint_text="#5A6478",
    grid="#E4E8F0",
    sequential=("#F4F7FD", "#A9C2F0", "#3870D8", "#14295C"),
    diverging=("#9E2F00", "#F0A070", "#F5F5F5", "#8FB0EC", "#1D4596"),
)
DARK = Theme(
    background="#11151D",
    text="#E6EAF2",
    faint_text="#A3ACBE",
    grid="#2A3140",
    sequential=("#181E2A", "#204880", "#4C84E8", "#CFDFFF"),
    diverging=("#FFA568", "#9A4A1C", "#1E232E", "#2C58A8", "#9CBEFF"),
)


def theme(dark: bool) -> Theme:
    return DARK if dark else LIGHT


def topic_colour(number: int) -> str:
    """The colour of a topic number; grey for documents with no topic. It repeats after 40."""
    return series_colour(number - 1) if number > 0 else NEUTRAL


def series_colour(position: int) -> str:
    """The colour of the series at this position, from 0, where series are not topics."""
    return _TOPIC_COLOURS[position % len(_TOPIC_COLOURS)]


def channels(colour: str) -> Floats:
    """Red, green and blue, from 0 to 1."""
    return np.array(list(bytes.fromhex(colour[1:]))) / 255


def blend(colour: str, other: str, amount: float) -> str:
    """`colour` moved towards `other`, which it reaches at an `amount` of 1."""
    mixed = (1 - amount) * channels(colour) + amount * channels(other)
    return "#" + bytes(np.rint(mixed * 255).astype(np.uint8)).hex().upper()


def translucent(colour: str, opacity: float) -> str:
    """The colour as CSS."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.2f})"


def on_scale(scale: tuple[str, ...], fraction: float) -> str:
    """The colour at `fraction`, from 0 to 1, of the way along evenly spaced colours."""
    place = min(max(fraction, 0.0), 1.0) * (len(scale) - 1)
    step = min(int(place), len(scale) - 2)
    return blend(scale[step], scale[step + 1], place - step)


def linear_light(colour: str) -> Floats:
    """The channels with sRGB's transfer curve undone."""
    values = channels(colour)
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(colour: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    low, high = sorted(linear_light(one) @ (0.2126, 0.7152, 0.0722) for one in (colour, other))
    return float((high + 0.05) / (low + 0.05))


def text_on(fill: str) -> str:
    """Dark or white text, whichever reads better on this fill."""
    return max(LIGHT.text, "#FFFFFF", key=lambda ink: contrast(ink, fill))


def readable(colour: str, dark: bool = False) -> str:
    """The colour, darkened or lightened just enough for words to be written in it."""
    shades = (blend(colour, "#FFFFFF" if dark else "#000000", step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, theme(dark).background) >= 3.5)
