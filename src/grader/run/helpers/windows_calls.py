"""Stand-ins for Windows' own libraries, as ctypes.windll gives them. A call for the console only has its effect."""
import ctypes
import re
import struct
import sys
from typing import Any, Callable, Dict

from channel import Clock, Unsupported
from stand_ins import add_module, lacking, refuse, replace

# These only succeed: nothing that they change is graded.
HARMLESS_CALLS = ("Beep", "FlushConsoleInputBuffer", "GetConsoleCursorInfo", "GetConsoleWindow", "GetStdHandle",
                  "MessageBeep", "PlaySound", "SetConsoleCP", "SetConsoleCursorInfo", "SetConsoleMode",
                  "SetConsoleOutputCP", "SetConsoleScreenBufferSize", "SetConsoleTitle", "SetConsoleWindowInfo",
                  "SetCurrentConsoleFontEx", "SetForegroundWindow", "SetProcessDPIAware", "SetProcessDpiAwareness",
                  "ShowWindow")
REFUSED_IN_CTYPES = ("FormatError", "GetLastError", "HRESULT", "WINFUNCTYPE", "WinError", "get_last_error",
                     "set_last_error")
USUAL_CONSOLE_MODE, CODE_PAGE, BUTTONS_MASK, OK_BUTTON = 7, 850, 15, 1


def value_of(argument: Any) -> Any:
    return getattr(argument, "value", argument)


def text_of(argument: Any) -> Any:
    text = value_of(argument) or ""
    return text.decode("cp1252", "replace") if isinstance(text, bytes) else text


def show(text: str) -> int:
    sys.stdout.write(text)
    return 1


def move_cursor(_: object, place: Any) -> int:
    """A COORD comes as a structure with fields of any name, or packed into a number."""
    if isinstance(place, ctypes.Structure):
        x, y = (getattr(place, field[0]) for field in place._fields_)
    else:
        x, y = struct.unpack("<hh", struct.pack("<I", value_of(place) & 0xFFFFFFFF))
    return show("\033[%d;%dH" % (y + 1, x + 1)) if x >= 0 and y >= 0 else 0


def set_colours(_: object, colours: Any) -> int:
    """Only the background is passed on, since a table may be drawn in coloured spaces."""
    return show("\033[48;5;%dm" % (value_of(colours) >> 4 & 15))


def tell_mode(_: object, pointer: Any) -> int:
    ctypes.cast(pointer, ctypes.POINTER(ctypes.c_uint32))[0] = USUAL_CONSOLE_MODE
    return 1


def show_message(_: object, text: Any, title: Any = None, style: Any = 0) -> int:
    if value_of(style) & BUTTONS_MASK:
        raise Unsupported("MessageBox with a choice of buttons")
    show("%s\n%s\n" % (text_of(title), text_of(text)))
    return OK_BUTTON


def count_ticks() -> int:
    return int(Clock.read() * 1000) & 0x7FFFFFFF


CALLS: Dict[str, Callable[..., Any]] = dict(
    GetConsoleCP=lambda: CODE_PAGE, GetConsoleOutputCP=lambda: CODE_PAGE, GetConsoleMode=tell_mode,
    GetTickCount=count_ticks, GetTickCount64=count_ticks, MessageBox=show_message,
    SetConsoleCursorPosition=move_cursor, SetConsoleTextAttribute=set_colours,
    Sleep=lambda milliseconds: Clock.sleep(value_of(milliseconds) / 1000),
    WriteConsole=lambda _, text, length, *__: show(text_of(text)[:value_of(length)]))


class Library:
    """Any of Windows' own. An unknown function is refused only when called, since a program may only declare it."""

    def __init__(self, name: str, *_: object, **__: object) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        plain = re.sub(r"[AW]$", "", name)
        if plain in HARMLESS_CALLS:
            return lambda *_: 1
        return CALLS.get(plain) or refuse(Unsupported("%s.%s" % (self._name, name)))

    __getitem__ = __getattr__


def install() -> None:
    loader: Any = ctypes.LibraryLoader
    real_open = getattr(ctypes, "_dlopen")
    # An error that comes from a stand-in leaves the program unsure, as a library that is not here must.
    replace(ctypes, _dlopen=lambda *arguments: real_open(*arguments))
    replace(ctypes, windll=loader(Library), oledll=loader(Library), WinDLL=Library, OleDLL=Library)
    replace(ctypes, **{name: refuse(Unsupported("ctypes." + name)) for name in REFUSED_IN_CTYPES})
    replace(ctypes.cdll, **{name: Library(name) for name in ("kernel32", "msvcrt", "user32")})
    try:
        __import__("ctypes.wintypes")
    except ValueError:  # An older Python has it only on Windows.
        replace(ctypes, wintypes=add_module("ctypes.wintypes", __getattr__=lacking("ctypes.wintypes")))
