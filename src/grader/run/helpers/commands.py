"""Stand-ins for what a program asks of Windows: through os.system, subprocess, ctypes.windll and the environment.
Nothing is run: a command or a call for the console only has its effect."""
import ctypes
import io
import os
import re
import struct
import subprocess
import sys
from typing import Any, Callable, Dict, Optional, Tuple

from channel import Clock, Unsupported
from stand_ins import add_module, keyboard, lacking, read_line, refuse, replace

CLEAR = "\033[2J\033[H"
SHELL = re.compile(r"^(\S*[\\/])?(cmd(\.exe)?\s+/c|(ba)?sh\s+-c|powershell(\.exe)?(\s+-c\w*)?)\s+", re.IGNORECASE)

# These only succeed: nothing that they change is graded.
HARMLESS_CALLS = ("Beep", "FlushConsoleInputBuffer", "GetConsoleCursorInfo", "GetConsoleWindow", "GetStdHandle",
                  "MessageBeep", "PlaySound", "SetConsoleCP", "SetConsoleCursorInfo", "SetConsoleMode",
                  "SetConsoleOutputCP", "SetConsoleScreenBufferSize", "SetConsoleTitle", "SetConsoleWindowInfo",
                  "SetCurrentConsoleFontEx", "SetForegroundWindow", "SetProcessDPIAware", "SetProcessDpiAwareness",
                  "ShowWindow")
REFUSED_IN_CTYPES = ("FormatError", "GetLastError", "HRESULT", "WINFUNCTYPE", "WinError", "get_last_error",
                     "set_last_error")
USUAL_CONSOLE_MODE, CODE_PAGE, BUTTONS_MASK, OK_BUTTON = 7, 850, 15, 1

USER = "Alumno"
# The folders are on a drive, so that a file which is missing from them leaves the program unsure.
VARIABLES = dict(UserName=USER, ComputerName="PC", UserDomain="PC", OS="Windows_NT", UserProfile="C:\\Users\\" + USER,
                 HomeDrive="C:", HomePath="\\Users\\" + USER, SystemDrive="C:", SystemRoot="C:\\Windows",
                 WinDir="C:\\Windows", ProgramFiles="C:\\Program Files", ComSpec="C:\\Windows\\System32\\cmd.exe")
WRITABLE_FOLDERS = ("AppData", "LocalAppData", "Temp", "Tmp")


def obey(command: str) -> str:
    """Gives what it prints."""
    parts: Tuple[str, str] = re.findall(r"(?s)([\w/]*)(.*)", command.strip(" \t\n@\"'") + " ")[0]
    name, rest = parts
    name = os.path.basename(name.lower())
    if name in ("cls", "clear") or (name == "tput" and "clear" in rest):
        return CLEAR
    if name == "echo":
        return "" if ">" in rest or rest.strip().lower() in ("on", "off") else rest[1:-1] + "\n"
    if name == "pause":
        read_line("\nPress Enter to continue")
    if name in ("timeout", "sleep"):
        Clock.sleep(float(re.findall(r"\d+(?:\.\d+)?", rest + "0")[0]))
    if name == "stty" and "size" in rest:
        return "40 120\n"
    if name == "stty":
        keyboard.raw = bool(re.search(r"(?<!-)raw|cbreak|-icanon", rest))
    return ""


def output_of(command: Any) -> str:
    line = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    return "".join(obey(part) for part in re.split(r"[&|;]+", SHELL.sub("", line)))


def system(command: Any) -> int:
    sys.stdout.write(output_of(command))
    return 0


class Process:
    """One that has already ended well. All of subprocess, and os.popen, start theirs through Popen."""

    returncode = pid = 0

    def __init__(self, args: Any, stdout: Any = None, stderr: Any = None, **options: Any) -> None:
        is_text = any(options.get(name) for name in ("text", "universal_newlines", "encoding", "errors"))

        def pipe(text: str) -> Any:
            return io.StringIO(text) if is_text else io.BytesIO(text.encode())

        printed = output_of(args)
        if stdout is None:
            sys.stdout.write(printed)
        self.args = args
        self.stdin = pipe("")
        self.stdout = pipe(printed) if stdout == subprocess.PIPE else None
        self.stderr = pipe("") if stderr == subprocess.PIPE else None

    def communicate(self, input: Any = None, timeout: Optional[float] = None) -> Tuple[Any, Any]:
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def wait(self, timeout: Optional[float] = None) -> int:
        return 0

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    poll = wait
    kill = terminate = __exit__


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


def install_libraries() -> None:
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


def install_variables() -> None:
    """Windows takes a name in any letter case."""
    for name, value in dict(VARIABLES, **dict.fromkeys(WRITABLE_FOLDERS, os.getcwd())).items():
        for spelling in (name, name.upper(), name.lower()):
            os.environ.setdefault(spelling, value)
    replace(os, getlogin=lambda: USER)


def install() -> None:
    install_libraries()
    install_variables()
    replace(os, system=system)
    replace(subprocess, Popen=Process, CREATE_NEW_CONSOLE=0x10, CREATE_NO_WINDOW=0x8000000)
