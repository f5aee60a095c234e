"""The shape that a person sees in a picture. Masks here are 255 for ink, and 0 elsewhere.

Mazes depend on this, so its figures are frozen. Each correction is made only where the plain
reading is far out, so that a picture which needs none keeps its pixels.
"""

from collections.abc import Iterator
from math import sqrt

from PIL import Image, ImageChops, ImageFilter, ImageOps

from puzzlebook.mazes.graph import blobs
from puzzlebook.pictures import ground
from puzzlebook.pictures.ground import LEAST_CONTRAST

_SPECK = 0.01  # of the largest blob
_FAR_OUT = 0.15  # of the ink
_LEAST_FRAMED = 0.08  # of the room in a frame; less is only a detail
_PAPER = 215  # the darkest that white paper may look
# As shares of the shape's size:
_THICKEST_LINE, _WIDEST_GAP, _THICKEST_FRAME = 0.06, 0.02, 0.04


def silhouette(image: Image.Image, frames: int = 3) -> Image.Image | None:
    """The cropped mask of an RGBA image, or None if it is blank."""
    ink = _ink(image)
    if ink is None:
        return None
    inside = _inside_frame(image, ink) if frames else None
    framed = inside and silhouette(inside, frames - 1)
    if inside and framed and _area(framed) > _LEAST_FRAMED * inside.width * inside.height:
        return framed
    return _with_outlines_filled(ink.crop(ink.getbbox()))


def _ink(image: Image.Image) -> Image.Image | None:
    contrast = ground.from_plain_ground(image)
    plain = _standing_out(contrast)
    if plain is None:
        return None
    if shaded := ground.from_shaded_ground(image):
        ink = _standing_out(shaded)
        if ink and _area(ImageChops.difference(ink, plain)) > _FAR_OUT * _area(ink):
            return ink
    elif _has_pale_part(contrast, plain):
        # Growing and shrinking closes the pinholes that JPEG leaves in a pale part.
        return _without_specks(_shrunk(_grown(_above(contrast, LEAST_CONTRAST - 1), 1), 1))
    return plain


def _standing_out(contrast: Image.Image) -> Image.Image | None:
    histogram = contrast.histogram()
    if not any(histogram[LEAST_CONTRAST:]):
        return None
    return _without_specks(_above(contrast, ground.otsu_threshold(histogram)))


def _has_pale_part(contrast: Image.Image, ink: Image.Image) -> bool:
    """A broad one with a sharp edge, on a clean ground: no shadow, pattern or backdrop."""
    histogram, border = contrast.histogram(), ground.border_of(contrast)
    around = ImageChops.subtract(border, ink)
    if not around.getbbox() or ground.faint_share(contrast.histogram(around)) < 0.8:
        return False
    pale = ImageChops.subtract(_above(contrast, LEAST_CONTRAST - 1), ink)
    broad = _area(_shrunk(pale, 3))
    haze = sum(histogram[LEAST_CONTRAST // 2 : LEAST_CONTRAST])
    if broad <= _FAR_OUT * _area(ink) or haze > 0.1 * broad:
        return False
    # Eyes are small in their face, but a shape is large on its backdrop.
    is_surrounded = _area(ImageChops.subtract(ink, _filled(pale))) < 0.05 * _area(ink)
    return not (is_surrounded and _area(ink) > 0.2 * broad)


def _inside_frame(image: Image.Image, ink: Image.Image) -> Image.Image | None:
    """The picture within, if the ink is only a thin frame, a sheet of paper or a window."""
    box = ink.getbbox()
    image, ink = image.crop(box), ink.crop(box)
    depth = round(_THICKEST_FRAME * max(ink.size))
    if not 2 <= depth < min(ink.size) / 4:
        return None
    inside = ImageOps.crop(image, depth)
    rim = ground.border_of(inside)
    is_frame = not ImageOps.crop(ink, depth).histogram(rim)[255]
    is_paper = sum(inside.convert("L").histogram(rim)[_PAPER:]) > 0.9 * _area(rim)
    is_oblong = (is_frame or is_paper) and _area(_filled(ink)) > 0.97 * ink.width * ink.height
    return inside if is_oblong else None


def _with_outlines_filled(ink: Image.Image) -> Image.Image:
    """Line art as a solid, if its thin lines enclose much of it."""
    if _area(ink) > 0.65 * ink.width * ink.height:
        return ink
    gap, line = (
        round(it * sqrt(ink.width * ink.height) / 2) for it in (_WIDEST_GAP, _THICKEST_LINE)
    )
    wide = ImageOps.expand(ink, gap + 1)
    solid = ImageChops.lighter(wide, _shrunk(_filled(_grown(wide, gap)), gap))
    thick = _grown(_shrunk(wide, line), line + gap)
    enclosed = ImageChops.subtract(solid, ImageChops.lighter(wide, _filled(thick)))
    return solid.crop(wide.getbbox()) if _area(enclosed) > _area(ink) / 2 else ink


def _above(image: Image.Image, threshold: int) -> Image.Image:
    return image.point(lambda level: 255 * (level > threshold))


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _grown(mask: Image.Image, radius: int) -> Image.Image:
    for box in (radius, 0), (0, radius):
        mask = _above(mask.filter(ImageFilter.BoxBlur(box)), 0)
    return mask


def _shrunk(mask: Image.Image, radius: int) -> Image.Image:
    return ImageOps.invert(_grown(ImageOps.invert(mask), radius))


def _filled(mask: Image.Image) -> Image.Image:
    """With all that it encloses."""
    clear = ImageOps.invert(ImageOps.expand(mask, 1))
    width, pixels = clear.width, clear.tobytes()
    parts = blobs(
        [pixel for pixel, level in enumerate(pixels) if level],
        lambda pixel: (pixel - width, pixel - 1, pixel + 1, pixel + width),
    )
    return ImageOps.invert(ImageOps.crop(_mask_of(parts[:1], clear.size), 1))


def _without_specks(ink: Image.Image) -> Image.Image:
    padded = ImageOps.expand(ink, 1)  # so that no neighbour lies on the next row
    width = padded.width

    def touching(pixel: int) -> Iterator[int]:
        return (pixel + down + across for down in (-width, 0, width) for across in (-1, 0, 1))

    parts = blobs([pixel for pixel, level in enumerate(padded.tobytes()) if level], touching)
    least = _SPECK * max(map(len, parts))
    return ImageOps.crop(_mask_of([it for it in parts if len(it) >= least], padded.size), 1)


def _mask_of(parts: list[list[int]], size: tuple[int, int]) -> Image.Image:
    pixels = bytearray(size[0] * size[1])
    for part in parts:
        for pixel in part:
            pixels[pixel] = 255
    return Image.frombytes("L", size, bytes(pixels))
