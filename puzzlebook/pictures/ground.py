"""Telling a picture's figure from its ground. Mazes depend on this, so its figures are frozen."""

from functools import reduce
from itertools import accumulate, pairwise

from PIL import Image, ImageChops, ImageStat

LEAST_CONTRAST = 20  # of 255
_CLEAR_GROUND = 0.05  # of the pixels; fewer clear ones are only rounded corners
_WHITE_BORDER = 0.27  # more than the one side that a white shape may stand on
_SAMPLES = 32  # of the ground, along each side


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def border_of(image: Image.Image) -> Image.Image:
    """A mask of the outermost pixels."""
    border = Image.new("L", image.size, 255)
    border.paste(0, (1, 1, max(1, image.width - 1), max(1, image.height - 1)))
    return border


def faint_share(histogram: list[int]) -> float:
    return sum(histogram[:LEAST_CONTRAST]) / sum(histogram)


def has_clear_ground(image: Image.Image) -> bool:
    return faint_share(image.getchannel("A").histogram()) >= _CLEAR_GROUND


def from_plain_ground(image: Image.Image) -> Image.Image:
    """How far each pixel is from the background: what is clear, or else the border's colour."""
    if has_clear_ground(image):
        return image.getchannel("A")
    border, flat = border_of(image), on_white(image)
    from_white = _distance(flat, Image.new("RGB", flat.size, "white"))
    # A shape that is cropped tight can take up most of the border itself.
    if _WHITE_BORDER < faint_share(from_white.histogram(border)) <= 0.5:
        return from_white
    return _distance(flat, Image.new("RGB", flat.size, tuple(ImageStat.Stat(flat, border).median)))


def from_shaded_ground(image: Image.Image) -> Image.Image | None:
    """The same for paper in uneven light, if the border changes but has no sudden step."""
    if has_clear_ground(image) or min(image.size) < 2 * _SAMPLES:
        return None
    flat, (width, height) = on_white(image), image.size
    boxes = (
        (0, 0, width, 2),
        (0, height - 2, width, height),
        (0, 0, 2, height),
        (width - 2, 0, width, height),
    )
    bands = [[_samples(band.crop(box)) for box in boxes] for band in flat.split()]
    sides = [side for band in bands for side in band]
    change = max(max(side) - min(side) for side in sides)
    step = max(abs(a - b) for side in sides for a, b in pairwise(side))
    if change < LEAST_CONTRAST or step > change / 3:
        return None
    ground = Image.merge("RGB", [_blend(*band) for band in bands])
    return _distance(flat, ground.resize(flat.size, Image.Resampling.BILINEAR))


def _samples(strip: Image.Image) -> bytes:
    size = (_SAMPLES, 1) if strip.width > strip.height else (1, _SAMPLES)
    return strip.resize(size, Image.Resampling.BOX).tobytes()


def _blend(top: bytes, bottom: bytes, left: bytes, right: bytes) -> Image.Image:
    """The smooth surface that has these four sides: a Coons patch."""
    last = _SAMPLES - 1

    def level(x: int, y: int) -> int:
        west = left[y] * last - top[0] * (last - y) - bottom[0] * y
        east = right[y] * last - top[last] * (last - y) - bottom[last] * y
        down = top[x] * (last - y) + bottom[x] * y
        return min(max((down * last + west * (last - x) + east * x) // last**2, 0), 255)

    levels = bytes(level(x, y) for y in range(_SAMPLES) for x in range(_SAMPLES))
    return Image.frombytes("L", (_SAMPLES, _SAMPLES), levels)


def _distance(image: Image.Image, ground: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, ImageChops.difference(image, ground).split())


def otsu_threshold(histogram: list[int]) -> int:
    """The level that best splits the pixels in two, but low enough to keep a mid tone."""
    counts = list(accumulate(histogram))
    sums = list(accumulate(level * count for level, count in enumerate(histogram)))

    def separation(level: int) -> float:
        below, above = counts[level], counts[-1] - counts[level]
        gap = sums[level] * above - (sums[-1] - sums[level]) * below
        return gap * gap / (below * above) if below and above else 0

    return min(max(range(255), key=separation), 100)
