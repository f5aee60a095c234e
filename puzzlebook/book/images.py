"""Users' images: as the outline of a maze, or as the front of a cover."""

import warnings
from collections.abc import Iterator
from functools import reduce
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops, ImageOps, ImageStat

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError
from puzzlebook.files import require_file
from puzzlebook.mazes.graph import blobs
from puzzlebook.mazes.picture import Picture

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_OUTLINE_PIXELS = 400
_LEAST_CONTRAST = 20  # of 255
_SPECK = 0.01  # of the largest blob
_COVER_PIXELS = 7200


def read_outline(path: Path) -> Picture:
    """Whatever stands out from the image's background, without specks, cropped."""
    image = _open(path, _OUTLINE_PIXELS)
    contrast = _contrast(image)
    if contrast.getextrema()[1] < _LEAST_CONTRAST:  # type: ignore[operator]
        raise PuzzlebookError(f"{path} is blank; use a solid shape on a plain or clear background")
    threshold = _otsu_threshold(contrast.histogram())
    ink = _without_specks(contrast.point(lambda level: level > threshold))
    ink = ink.crop(ink.getbbox())
    return Picture("image", path.name, ink.width, ink.tobytes(), path)


def cover_jpeg(path: Path, width: float, height: float) -> tuple[bytes, float]:
    """The image cropped to a panel of this size in inches, and its dots per inch there."""
    image = _on_white(_open(path, _COVER_PIXELS))
    dpi = min(image.width / width, image.height / height)
    jpeg = BytesIO()
    pixels = max(1, round(width * dpi)), max(1, round(height * dpi))
    ImageOps.fit(image, pixels).save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue(), dpi


def _open(path: Path, longest_side: int) -> Image.Image:
    """The image upright, in RGBA, and no larger than is needed."""
    require_file(path, limits.IMAGE_BYTES)
    too_large = f"{path} is over {limits.IMAGE_PIXELS // 10**6} megapixels; use a smaller image"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as file:
            if file.width * file.height > limits.IMAGE_PIXELS:
                raise PuzzlebookError(too_large)
            file.draft(None, (longest_side, longest_side))
            image = ImageOps.exif_transpose(file)
            if image.mode.startswith("I"):  # 16 bits deep, which `convert` would clip
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise PuzzlebookError(too_large) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise PuzzlebookError(f"cannot read {path} as an image; use a PNG or JPEG file") from error
    image.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return image


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _contrast(image: Image.Image) -> Image.Image:
    """How far each pixel is from the background, which is what most of the border shows."""
    border = Image.new("L", image.size, 255)
    border.paste(0, (1, 1, max(1, image.width - 1), max(1, image.height - 1)))
    alpha = image.getchannel("A")
    corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
    clear_corners = sum(alpha.getpixel(corner) == 0 for corner in corners)
    if ImageStat.Stat(alpha, border).median[0] < 128 or (
        clear_corners >= 2 and ImageStat.Stat(alpha).mean[0] < 240
    ):
        return alpha
    flat = _on_white(image)
    background = Image.new("RGB", image.size, tuple(ImageStat.Stat(flat, border).median))
    return reduce(ImageChops.lighter, ImageChops.difference(flat, background).split())


def _otsu_threshold(histogram: list[int]) -> int:
    """The level that best splits the pixels in two, but low enough to keep a pale part."""
    counts = list(accumulate(histogram))
    sums = list(accumulate(level * count for level, count in enumerate(histogram)))

    def separation(level: int) -> float:
        below, above = counts[level], counts[-1] - counts[level]
        gap = sums[level] * above - (sums[-1] - sums[level]) * below
        return gap * gap / (below * above) if below and above else 0

    return min(max(range(255), key=separation), 100)


def _without_specks(ink: Image.Image) -> Image.Image:
    padded = ImageOps.expand(ink, 1)  # so that no neighbour lies on the next row
    width = padded.width

    def touching(pixel: int) -> Iterator[int]:
        return (pixel + down + across for down in (-width, 0, width) for across in (-1, 0, 1))

    parts = blobs([pixel for pixel, level in enumerate(padded.tobytes()) if level], touching)
    least = _SPECK * max(map(len, parts))
    pixels = bytearray(width * padded.height)
    for part in parts:
        if len(part) >= least:
            for pixel in part:
                pixels[pixel] = 1
    return Image.frombytes("L", padded.size, bytes(pixels))
