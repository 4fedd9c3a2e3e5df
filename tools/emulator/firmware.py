"""Reads a build of CircuitPython: its code, and where its functions and variables are."""

from bisect import bisect
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from emulator.hardware import FLASH_BYTES
from paydirt.errors import UserError

_THUMB = 1  # Set in the address of every function.
_WANTED = "the emulator needs a PyGamer's firmware.elf, with its symbols"


class Firmware:
    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            with file.open("rb") as stream:
                self._read(ELFFile(stream))
        except OSError as error:
            raise UserError(f"{file}: {error.strerror}") from None
        except ELFError:
            raise UserError(f"{file} is not an ELF file; {_WANTED}") from None

    def _read(self, elf: ELFFile) -> None:
        #: What goes into flash, by address.
        self.code: dict[int, bytes] = {
            part["p_paddr"]: part.data()
            for part in elf.iter_segments("PT_LOAD")
            if part["p_filesz"] and part["p_paddr"] < FLASH_BYTES
        }
        self._spans: dict[str, range] = {}
        functions = []
        table = elf.get_section_by_name(".symtab")
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            name = symbol.name.partition(".")[0]  # The optimiser adds endings such as ".part.0".
            start = symbol["st_value"]
            if symbol["st_info"]["type"] == "STT_FUNC":
                start &= ~_THUMB
                functions.append((start, name))
            self._spans[name] = range(start, start + symbol["st_size"])
        self._functions = sorted(functions)

    def span(self, name: str) -> range:
        """The addresses that a function or variable takes up."""
        if name not in self._spans:
            raise UserError(f"{self._file} has no symbol {name}; {_WANTED}")
        return self._spans[name]

    def address(self, name: str) -> int:
        return self.span(name).start

    def function_at(self, address: int) -> str:
        return self._functions[bisect(self._functions, address, key=lambda f: f[0]) - 1][1]
