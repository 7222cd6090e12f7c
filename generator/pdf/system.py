"""The system libraries that typesetting needs, and how to install them."""

import contextlib
import ctypes
import io
import os
import platform
import sys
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
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")


def install_command() -> str:
    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    known = (_INSTALL[system] for system in systems if system in _INSTALL)
    return next(known, "install Pango and HarfBuzz with your system's package manager")


def import_weasyprint() -> ModuleType:
    os.environ["FONTCONFIG_FILE"] = str(bundled.FONTS / "fonts.conf")
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # Font subsets are dated otherwise.
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", os.pathsep.join(_HOMEBREW))
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as error:
        message = "Pango, which rulepress needs to make PDFs, is not installed or cannot be loaded"
        raise BrokenSetup(message, f"To install it: {install_command()}") from error
    module: ModuleType = weasyprint
    return module


def pango_version() -> int:
    """For cache keys, without the cost of importing WeasyPrint. 0 where the library is not found by name."""
    for name in ("libpango-1.0.so.0", *(f"{folder}/libpango-1.0.dylib" for folder in _HOMEBREW), "libpango-1.0-0.dll"):
        with contextlib.suppress(OSError):
            return int(ctypes.CDLL(name).pango_version())
    return 0


def has_font_subsetter() -> bool:
    import_weasyprint()
    from weasyprint.text.ffi import harfbuzz_subset

    return harfbuzz_subset is not None
