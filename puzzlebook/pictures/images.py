"""Users' images: as the outline of a maze, or as the front of a cover."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFile, ImageOps, ImageStat

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError
from puzzlebook.files import require_file
from puzzlebook.mazes.graph import blobs
from puzzlebook.mazes.picture import Picture
from puzzlebook.pictures.svg import svg_to_png

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_OUTLINE_PIXELS = 400
_LEAST_CONTRAST = 20  # of 255
_CLEAR_GROUND = 0.05  # of the pixels; fewer clear ones are only rounded corners
_WHITE_BORDER = 0.27  # more than the one side that a white shape may stand on
_SPECK = 0.01  # of the largest blob
_COVER_PIXELS = 7200


def read_outline(path: Path) -> Picture:
    """Whatever stands out from the image's background, without specks, cropped."""
    image = _as_stored(_open(path, _OUTLINE_PIXELS), _OUTLINE_PIXELS)
    contrast = _contrast(image)
    if contrast.getextrema()[1] < _LEAST_CONTRAST:  # type: ignore[operator]
        raise PuzzlebookError(f"{path} is blank; use a solid shape on a plain or clear background")
    threshold = _otsu_threshold(contrast.histogram())
    ink = _without_specks(contrast.point(lambda level: level > threshold))
    ink = ink.crop(ink.getbbox())
    return Picture("image", path.name, ink.width, ink.tobytes(), path)


def cover_jpeg(path: Path, width: float, height: float) -> tuple[bytes, float]:
    """The image cropped to a panel of this size in inches, and its dots per inch there."""
    image = _on_white(open_image(path, _COVER_PIXELS))
    dpi = min(image.width / width, image.height / height)
    jpeg = BytesIO()
    pixels = max(1, round(width * dpi)), max(1, round(height * dpi))
    ImageOps.fit(image, pixels).save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue(), dpi


def open_image(path: Path, longest_side: int) -> Image.Image:
    """A bitmap or an SVG, upright, in sRGB with alpha, and no larger than is needed."""
    return _in_srgb(_open(path, longest_side), longest_side)


def _open(path: Path, longest_side: int) -> Image.Image:
    """The image upright, in its own colour space."""
    require_file(path, limits.IMAGE_BYTES)
    source = BytesIO(svg_to_png(path, longest_side)) if path.suffix.lower() == ".svg" else path
    too_large = f"{path} is over {limits.IMAGE_PIXELS // 10**6} megapixels; use a smaller image"
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns it on
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as file:
            if file.width * file.height > limits.IMAGE_PIXELS:
                raise PuzzlebookError(too_large)
            file.draft(None, (longest_side, longest_side))
            image = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError as error:
        raise PuzzlebookError(too_large) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise PuzzlebookError(
            f"cannot read {path} as an image; use a PNG, JPEG or SVG file"
        ) from error
    if image.mode.startswith("I"):  # 16 bits deep, which `convert` would clip
        return image.point(lambda level: level / 256).convert("L")
    return image


def _as_stored(image: Image.Image, longest_side: int) -> Image.Image:
    """In RGBA, with no heed to any colour profile."""
    image = image.convert("RGBA")
    image.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return image


def _in_srgb(image: Image.Image, longest_side: int) -> Image.Image:
    if profile := image.info.pop("icc_profile", None):
        colours = image.convert(image.mode if image.mode == "CMYK" else _base_mode(image))
        with suppress(ImageCms.PyCMSError):  # viewers, too, pass over a damaged profile
            srgb = ImageCms.createProfile("sRGB")
            if shown := ImageCms.profileToProfile(
                colours, BytesIO(profile), srgb, outputMode="RGB"
            ):
                shown.putalpha(image.convert("RGBA").getchannel("A"))
                shown.info.clear()
                image = shown
    return _as_stored(image, longest_side)


def _base_mode(image: Image.Image) -> str:
    return "L" if image.mode in ("1", "L", "LA") else "RGB"


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _contrast(image: Image.Image) -> Image.Image:
    """How far each pixel is from the background: what is clear, or else the border's colour."""
    alpha = image.getchannel("A")
    if _faint_share(alpha.histogram()) >= _CLEAR_GROUND:
        return alpha
    border = Image.new("L", image.size, 255)
    border.paste(0, (1, 1, max(1, image.width - 1), max(1, image.height - 1)))
    flat = _on_white(image)
    from_white = _distance(flat, (255, 255, 255))
    # A shape that is cropped tight can take up most of the border itself.
    if _WHITE_BORDER < _faint_share(from_white.histogram(border)) <= 0.5:
        return from_white
    return _distance(flat, tuple(ImageStat.Stat(flat, border).median))


def _distance(image: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    return reduce(ImageChops.lighter, difference.split())


def _faint_share(histogram: list[int]) -> float:
    return sum(histogram[:_LEAST_CONTRAST]) / sum(histogram)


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
