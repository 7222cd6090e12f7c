"""The system libraries that typesetting needs, and how to install them."""

import contextlib
import ctypes
import io
import os
import platform
import sys
from pathlib import Path
from types import ModuleType

from generator import bundled
from generator.diagnostics import BrokenSetup

_INSTALL = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install pango libharfbuzz-subset0",
    "darwin": "brew install pango",
    "win32": "install MSYS2 from msys2.org, then run in its shell: pacman -S mingw-w64-ucrt-x86_64-pango",
}
# How this system names a library's file. On Windows, conda-forge's names do not start with `lib`.
_NAMES = {"win32": ("{}-0.dll", "lib{}-0.dll"), "darwin": ("lib{}.0.dylib",)}.get(sys.platform, ("lib{}.so.0",))
_DLL_FOLDERS = "WEASYPRINT_DLL_DIRECTORIES"


def install_command() -> str:
    """The command that installs Pango on this system."""
    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    known = (_INSTALL[system] for system in systems if system in _INSTALL)
    return next(known, "install Pango and HarfBuzz with your system's package manager")


def _folders() -> list[str]:
    """Where to look besides the system's own places. A conda environment's libraries are beside its Python."""
    if sys.platform == "win32":
        usual = rf"{sys.prefix}\Library\bin;C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin"
        return os.environ.setdefault(_DLL_FOLDERS, rf"{usual};C:\Program Files\GTK3-Runtime Win64\bin").split(";")
    if sys.platform == "darwin":
        usual = f"{sys.prefix}/lib:/opt/homebrew/lib:/usr/local/lib"
        return os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", usual).split(":")
    return []


def _library(name: str) -> ctypes.CDLL:
    """Load one of the system's libraries by its short name, such as `pango-1.0`. Raises OSError if it cannot."""
    files = [pattern.format(name) for pattern in _NAMES]
    found = (str(path) for folder in _folders() for file in files if (path := Path(folder, file)).exists())
    return ctypes.CDLL(next(found, files[0]))


def import_weasyprint() -> ModuleType:
    """Import WeasyPrint, set up to see only our fonts. Raises `BrokenSetup` if Pango cannot be loaded."""
    os.environ["FONTCONFIG_FILE"] = str(bundled.FONTS / "fonts.conf")
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # Font subsets are dated otherwise.
    _folders()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as error:
        message = f"Pango, which rulepress needs to make PDFs, is not installed or cannot be loaded ({_cause(error)})"
        hint = (
            f"To install it: {install_command()}\n"
            "  Or use the conda environment in docs/start/install.md, which brings it. "
            f"On Windows, if Pango is in an unusual folder, set {_DLL_FOLDERS} to that folder."
        )
        raise BrokenSetup(message, hint) from error
    module: ModuleType = weasyprint
    return module


def _cause(error: Exception) -> Exception:
    """The real reason why Pango did not load. WeasyPrint's error is about another system's name for the library."""
    try:
        for name in ("gobject-2.0", "pango-1.0", "pangoft2-1.0"):
            _library(name)
    except OSError as refusal:
        return refusal
    return error


def pango_version() -> int:
    """Pango's version, for cache keys, without importing WeasyPrint. 0 if the library is not found by name."""
    with contextlib.suppress(OSError):
        return int(_library("pango-1.0").pango_version())
    return 0


def harfbuzz_version() -> str:
    """The version of the library that shapes text, for cache keys. Empty if it is not found by name."""
    with contextlib.suppress(OSError):
        version = _library("harfbuzz").hb_version_string
        version.restype = ctypes.c_char_p
        return str(version().decode())
    return ""


def has_font_subsetter() -> bool:
    import_weasyprint()
    from weasyprint.text.ffi import harfbuzz_subset

    return harfbuzz_subset is not None
