"""Loads a student's Python program, and plays one game of it. forking.py or spawning.py gives it the process."""
import ast
import glob
import os
import re
import sys
import traceback
import types
import warnings
from typing import Any, Dict, Optional, Sequence, Tuple

import stand_ins
from channel import Clock, Unsupported, send, start_thinking

KIT = os.path.dirname(os.path.abspath(__file__))
PYTHON_2 = re.compile(r"Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange|unicode)' is not|"
                      r"No module named 'Tkinter'")

# Its code, and what watches its turtles if it has any.
Program = Tuple[types.CodeType, Any]


def report(error: BaseException) -> None:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not os.path.isabs(frame.filename) or frame.filename.startswith(os.getcwd())]
    own = [frame for frame in own if not frame.filename.startswith("<")]
    text = "".join(traceback.format_list(own[-1:]) + traceback.format_exception_only(type(error), error))
    if PYTHON_2.search(text) or (isinstance(error, SyntaxError) and re.match(r"\s*print\s+[^(=\s]", error.text or "")):
        kind = "2"
    elif isinstance(error, (ImportError, Unsupported)) or re.search(r"'windll'|'startfile'", text):
        kind = "U"
    elif frames and frames[-1].filename.startswith(KIT) and not isinstance(error, SyntaxError):
        kind = "U"
    else:
        kind = "A" if isinstance(error, (ValueError, KeyError)) else "C"
    send("X" + kind + text.replace(os.getcwd() + os.sep, "")[-1500:])


def read_source(path: str) -> bytes:
    with open(path, "rb") as source:
        return source.read()


def play(code: types.CodeType, observer: Any, seed: int, wants_picture: bool) -> None:
    Clock.now = 1.7e9 + seed % 100000000
    stand_ins.fix_chance(seed)
    if observer:
        observer.pictures_left = 12 * wants_picture
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))
    except SystemExit:
        pass
    if observer:
        observer.report()


def call(name: str, *arguments: int) -> None:
    """Calls one of the program's functions, with none of the program around it but its definitions."""
    for path in sorted(glob.glob("*.py")):
        names: Dict[str, Any] = {}
        for node in ast.parse(read_source(path)).body:
            is_constant = isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
            if is_constant or isinstance(node, (ast.FunctionDef, ast.Import)):
                exec(compile(ast.Module([node], []), path, "exec"), names)
        if name in names:
            send("F%r" % float(names[name](*arguments)))
            return


def obey(words: Sequence[str], program: Program) -> None:
    """Plays a game or calls a function, and ends the process."""
    start_thinking()
    try:
        if words[0] == "G":
            play(*program, int(words[1]), words[2] == "1")
        else:
            call(words[4], *map(int, words[1:4]))
    except BaseException as error:
        report(error)
    finally:
        send("")
        os._exit(0)


def load(path: str) -> Optional[Program]:
    """Compiles the program and puts the stand-ins in place; or reports why it does not compile."""
    warnings.simplefilter("ignore")
    sys.path[0] = os.getcwd()
    sys.argv = [path]
    try:
        code = compile(read_source(path), path, "exec")
    except (SyntaxError, ValueError) as error:
        report(error)
        return None
    observer = None
    if any(re.search(rb"\b(turtle|tkinter)\b", read_source(source)) for source in glob.glob("**/*.py", recursive=True)):
        sys.path[0] = KIT
        observer = __import__("canvas").install()
        sys.path[0] = os.getcwd()
    stand_ins.install()
    # The program may have modules of its own with these names.
    for name in ("canvas", "channel", "runner", "stand_ins"):
        sys.modules.pop(name, None)
    return code, observer
