"""`displayio` and `board.DISPLAY`: the firmware's checks, in front of a renderer's objects.

The renderer is Blinka's displayio on CPython. Each stand-in keeps its counterpart in `_core`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paydirt.standins import costs
from paydirt.standins.bitmaps import INT16, Bitmap, Palette, cell_at
from paydirt.standins.native import Module, Native, ballast, exactly, firmware, in_range, whole

if TYPE_CHECKING:
    from collections.abc import Callable

_LAST_TILE = 255  # CircuitPython 10 allows more.


def _coordinate(value: object, name: str) -> int:
    return in_range(value, -INT16 - 1, INT16, name)


def _passed_on(name: str, check: Callable[[Any, str], object]) -> Any:
    """An attribute of the renderer's object, which `check` guards."""

    def get(self: Any) -> object:
        with firmware:
            return getattr(self._core, name)

    def put(self: Any, value: object) -> None:
        with firmware:
            setattr(self._core, name, check(value, name))

    return property(get, put)


def _flag(value: object, name: str) -> bool:
    return bool(value)


def _scale(value: object, name: str) -> int:
    return in_range(value, 1, INT16, name)


class TileGrid(Native):
    __slots__ = ("_core", "_sheet", "_shader", "_ballast")

    x = _passed_on("x", _coordinate)
    y = _passed_on("y", _coordinate)
    hidden = _passed_on("hidden", _flag)

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        with firmware as hardware:
            exactly(bitmap, Bitmap, "bitmap")
            exactly(pixel_shader, Palette, "pixel_shader")
            tile_width = whole(tile_width, "tile_width") or bitmap.width
            tile_height = whole(tile_height, "tile_height") or bitmap.height
            if bitmap.width % tile_width or bitmap.height % tile_height:
                raise ValueError("Tile size must exactly divide bitmap size")
            self._sheet = bitmap
            self._shader = pixel_shader
            self._ballast = ballast(96 + whole(width, "width") * whole(height, "height"))
            in_range(default_tile, 0, _LAST_TILE, "default_tile")
            self._core = hardware.renderer.new_tile_grid(
                bitmap._core,
                pixel_shader._core,
                width,
                height,
                tile_width,
                tile_height,
                default_tile,
            )
            self._core.x = _coordinate(x, "x")
            self._core.y = _coordinate(y, "y")

    width = property(lambda self: self._core.width)
    height = property(lambda self: self._core.height)
    tile_width = property(lambda self: self._core.tile_width)
    tile_height = property(lambda self: self._core.tile_height)

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        with firmware as hardware:
            x, y = cell_at(index, self.width, self.height)
            return int(hardware.renderer.get_tile(self._core, x, y))

    def __setitem__(self, index: int | tuple[int, int], tile: int) -> None:
        with firmware as hardware:
            x, y = cell_at(index, self.width, self.height)
            tiles = self._sheet.width // self.tile_width * (self._sheet.height // self.tile_height)
            in_range(tile, 0, min(tiles - 1, _LAST_TILE), "tile")
            hardware.renderer.set_tile(self._core, x, y, tile)


class Group(Native):
    __slots__ = ("_core", "_members", "_ballast")

    x = _passed_on("x", _coordinate)
    y = _passed_on("y", _coordinate)
    hidden = _passed_on("hidden", _flag)
    scale = _passed_on("scale", _scale)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        with firmware as hardware:
            self._members: list[Group | TileGrid] = []
            self._ballast = ballast(80)
            self._core = core = hardware.renderer.new_group()
            core.scale = _scale(scale, "scale")
            core.x = _coordinate(x, "x")
            core.y = _coordinate(y, "y")

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, index: int) -> Group | TileGrid:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return self._members[index]

    def append(self, layer: Group | TileGrid) -> None:
        self.insert(len(self._members), layer)

    def insert(self, index: int, layer: Group | TileGrid) -> None:
        with firmware as hardware:
            if not isinstance(layer, (Group, TileGrid)):
                raise ValueError("Layer must be a Group or TileGrid subclass")
            if hardware.renderer.in_group(layer._core):
                raise ValueError("Layer already in a group")
            index = in_range(index, 0, len(self._members), "index")
            self._members.insert(index, layer)
            self._core.insert(index, layer._core)

    def index(self, layer: Group | TileGrid) -> int:
        return self._members.index(layer)

    def pop(self, i: int = -1) -> Group | TileGrid:
        with firmware:
            index = range(len(self._members))[whole(i, "i")]
            self._core.pop(index)
            return self._members.pop(index)

    def remove(self, layer: Group | TileGrid) -> None:
        self.pop(self.index(layer))


class Display(Native):
    __slots__ = ("_root", "_rotation", "auto_refresh")

    width = property(lambda self: firmware.hardware.model.screen_size[0])
    height = property(lambda self: firmware.hardware.model.screen_size[1])

    def __init__(self) -> None:
        self._root: Group | None = None
        self._rotation = 0
        self.auto_refresh = True

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        """It is shown upright all the same, as its owner would hold it."""
        if degrees % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        self._rotation = degrees

    @property
    def brightness(self) -> float:
        return firmware.hardware.brightness

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        if not firmware.hardware.model.wiring.get("built-in screen", True):
            raise RuntimeError("Brightness not adjustable")
        firmware.hardware.brightness = value

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        with firmware as hardware:
            if group is not None and not isinstance(group, Group):
                raise TypeError("root_group must be of type Group")
            if group not in (None, self._root) and hardware.renderer.in_group(group._core):
                raise ValueError("Group already used")
            hardware.renderer.show(None if group is None else group._core)
            self._root = group

    def refresh(self) -> bool:
        with firmware as hardware:
            for area in hardware.renderer.refresh():
                pixels = area[2] * area[3]
                hardware.tally.areas.append(area)
                hardware.tally.pixels += pixels
                hardware.pixels_sent += pixels
                hardware.block(pixels * costs.US_A_PIXEL_SENT)
            hardware.tally.instructions += costs.NATIVE_CALL
            return True


def release_displays() -> None:
    if "built-in screen" in firmware.hardware.model.wiring:
        raise NotImplementedError("releasing a built-in screen is not simulated")


def modules() -> list[Module]:
    kinds = {kind.__name__: kind for kind in (Bitmap, Group, Palette, TileGrid)}
    return [Module("displayio", release_displays=release_displays, **kinds)]
