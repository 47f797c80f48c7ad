"""Screen colours as a press's four inks, through an ICC profile and within a limit on their total."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import chain, product
from math import ceil, dist
from pathlib import Path

from PIL import Image, ImageCms, ImageFilter

from rulepress.model.bundled import bundled
from rulepress.model.game import Game
from rulepress.model.values import Asset
from rulepress.paper.files import File, UnusableFile, game_file

BUNDLED_PROFILE = Asset("ISOcoated_v2_300_bas.icc")
BUNDLED_CONDITION = "FOGRA39"  # its name in the ICC's registry of printing conditions
FULL = 255
INK_LIMIT = 2.4 * FULL
AIM = 2.3 * FULL  # what is left of the limit is room for a JPEG's errors
STEPS = 33  # of each primary, in the table of colours
BLACK_TEXT = 52  # a colour with no primary above this is meant as black
GREY_TEXT = 16  # and one whose primaries are no further apart than this, as grey
PALE_TEXT = 200  # unless all are above this: cream is not grey
_REMEDY = "ask the printer for a CMYK output profile of ICC version 2, or leave it out to use the bundled one"

Levels = tuple[int, ...]  # of primaries or of inks, each up to FULL


def press_profile(game: Game) -> File:
    """Raises `UnusableFile`. Only the command line can give a whole path: a game's own stay inside its folder."""
    if game.print.profile is None:
        return game_file(bundled("profiles"), BUNDLED_PROFILE, "")
    if (path := Path(game.print.profile.path)).is_absolute():
        file = game_file(path.resolve().parent, Asset(path.resolve().name), "")
    else:
        file = game_file(game.folder, game.print.profile, "")
    inks_of(file)
    return file


@lru_cache(2)
def inks_of(profile: File) -> "PressInks":
    return PressInks(profile.read())


class PressInks:
    def __init__(self, profile: bytes) -> None:
        self.profile = profile
        try:
            press = ImageCms.getOpenProfile(BytesIO(profile))
            if (press.profile.xcolor_space, press.profile.device_class) != ("CMYK", "prtr"):
                raise UnusableFile("", "is not a CMYK output profile", _REMEDY)
            if press.profile.version >= 3:
                raise UnusableFile("", "is of ICC version 4, which PDF/X-1a cannot hold", _REMEDY)
            self.name = (press.profile.profile_description or "CMYK").strip()
            relative, compensated = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            screen, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
            self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", relative, compensated)
            self._to_lab = ImageCms.buildTransform(press, lab, "CMYK", "LAB", relative)
        except (ImageCms.PyCMSError, OSError, ValueError) as error:
            raise UnusableFile("", "is not a whole ICC profile", _REMEDY) from error

    def separated(self, image: Image.Image) -> Image.Image:
        """Colours between those of the table are blends of its inks, so none passes the limit."""
        return image.filter(self._table)

    def area(self, color: Levels) -> Levels:
        """The inks of a filled shape: the same as those of a picture beside it."""
        return tuple(self.separated(Image.new("RGB", (1, 1), color)).tobytes())

    def fine(self, color: Levels) -> Levels:
        """The inks of text, icons and lines. Black and grey take one, since four never quite line up."""
        if max(color) <= BLACK_TEXT:
            return 0, 0, 0, FULL
        if max(color) - min(color) > GREY_TEXT or min(color) > PALE_TEXT:
            return self.area(color)
        ((lightness, *_),) = self._looks([self.area(color)])
        return 0, 0, 0, min(range(FULL + 1), key=lambda black: abs(self._greys[black][0] - lightness))

    @cached_property
    def _greys(self) -> list[tuple[float, float, float]]:
        return self._looks([(0, 0, 0, black) for black in range(FULL + 1)])

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        steps = [round(FULL * step / (STEPS - 1)) for step in range(STEPS)]
        colors = bytes(chain.from_iterable(color[::-1] for color in product(steps, repeat=3)))
        plain = self._to_inks.apply(Image.frombytes("RGB", (STEPS**3, 1), colors)).tobytes()
        inks = [tuple(plain[start : start + 4]) for start in range(0, len(plain), 4)]
        lighter = self._limited([each for each in set(inks) if sum(each) > AIM])
        levels = [level / FULL for each in inks for level in lighter.get(each, each)]
        return ImageFilter.Color3DLUT(STEPS, levels, channels=4, target_mode="CMYK")

    def _limited(self, heavy: Sequence[Levels]) -> dict[Levels, Levels]:
        """Black takes the place of some of the other three: of several such trades, the one that looks most alike."""
        trades = [[_traded(inks, share / 4) for inks in heavy] for share in range(5)]
        wanted, looks = self._looks(heavy), [self._looks(trade) for trade in trades]
        return {
            inks: min((dist(wanted[n], look[n]), trade[n]) for look, trade in zip(looks, trades, strict=True))[1]
            for n, inks in enumerate(heavy)
        }

    def _looks(self, inks: Sequence[Levels]) -> list[tuple[float, float, float]]:
        """In CIELAB, where equal distances look about equally different."""
        image = self._to_lab.apply(Image.frombytes("CMYK", (len(inks), 1), bytes(chain.from_iterable(inks))))
        planes = (plane.tobytes() for plane in image.split())
        return [(lightness * 100 / FULL, a, b) for lightness, a, b in zip(*planes, strict=True)]


def _traded(inks: Levels, share: float) -> Levels:
    """Within the limit, with `share` of the room that is left for black used."""
    *colors, black = inks
    black += round((FULL - black) * share)
    while (excess := sum(colors) + black - int(AIM)) > 0:
        colors = [max(level - ceil(excess / 3), 0) for level in colors]
    return *colors, black
