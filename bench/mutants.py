"""Changes correct programs in one small way each, and counts how many of the changes the grader catches.

Usage: python3 bench/mutants.py RECREO [MUTANTS_A_PROGRAM]

Whether a mutant behaves differently is found without the grader: it and its original play the same seeded games here,
and their @recreo lines are compared. Programs written from the original statements are then graded as they would be
handed in, with those lines taken out. One that never had any is compared by the lines that tell each shot.
"""
import ast
import builtins
import json
import pathlib
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
import types
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Tuple

SAMPLES = pathlib.Path(__file__).parent.parent / "tests" / "class"
LUDO_ANSWERS = ["l", "l", "1", "2", "3", "4", "5"]
CONSOLE_KEYS = [b"\xe0", b"H", b"K", b"M", b"P"]


class Program(NamedTuple):
    game: str
    path: str
    answers: List[str]  # that may be typed at it
    keeps_rows: bool
    telling: str = "@recreo"  # matches the lines that show how it behaves
    games: int = 150


PROGRAMS = [Program("turtludo", "turtludo/tl_r1.py", LUDO_ANSWERS, True),
            Program("tesoros", "tesoros/at_r1.py", ["s", "n"], True),
            Program("bola9", "bola9/b9_r1.py", ["arriba", "abajo", "izquierda", "derecha"], True),
            Program("turtludo", "turtludo/tl_o1.py", LUDO_ANSWERS, False),
            Program("tesoros", "tesoros/at_o1.py", ["s", "n"], False),
            Program("bola9", "handed_in/bola9/b17.py", [""], False, ">>|La bola|Se lleva|Empate", 20)]
SWAPS: Dict[type, Callable[[], ast.AST]] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.FloorDiv, ast.And: ast.Or, ast.Or: ast.And,
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.In: ast.NotIn, ast.NotIn: ast.In}


class Anything:
    """Stands in for the turtle module."""

    def __getattr__(self, _: str) -> "Anything":
        return self

    def __call__(self, *_: object, **__: object) -> "Anything":
        return self


class WithoutRows(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.Pass() if "@recreo" in ast.unparse(node) else node


def without_rows(source: str) -> str:
    return ast.unparse(WithoutRows().visit(ast.parse(source)))


def change(node: Any) -> bool:
    if isinstance(node, ast.Constant) and type(node.value) is int:
        node.value += 1
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        node.ops[0] = SWAPS[type(node.ops[0])]()  # type: ignore[call-overload]
    elif type(getattr(node, "op", None)) in SWAPS:
        node.op = SWAPS[type(node.op)]()
    else:
        return False
    return True


def mutants_of(source: str) -> Iterator[Tuple[str, str]]:
    for index in range(len(list(ast.walk(ast.parse(source))))):
        tree = ast.parse(source)
        node: Any = list(ast.walk(tree))[index]
        if change(node):
            yield "line %d: %s" % (node.lineno, ast.unparse(node)[:60]), ast.unparse(tree)


def give_up(*_: object) -> None:
    raise TimeoutError


def play(code: Any, program: Program, seed: int) -> List[object]:
    lines: List[object] = []
    keys = random.Random(seed)

    def note(*words: object, **_: object) -> None:
        if words and re.search(program.telling, str(words[0])):
            lines.append(words)

    def answer(*_: object) -> str:
        return keys.choice(program.answers)

    setattr(sys.modules["msvcrt"], "getch", lambda: keys.choice(CONSOLE_KEYS))
    random.seed(seed)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    try:
        exec(code, {**vars(builtins), "__name__": "__main__", "print": note, "input": answer})
    except Exception as error:
        lines.append(type(error))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return lines


def measure(recreo: str, program: Program, wanted: int) -> None:
    game, name, has_rows, seeds = program.game, program.path, program.keeps_rows, range(program.games)
    source = (SAMPLES / name).read_text(encoding="utf-8")
    original = [play(compile(source, name, "exec"), program, seed) for seed in seeds]
    # A change inside an @recreo line goes away with the line.
    candidates = [(what, mutant) for what, mutant in mutants_of(source)
                  if has_rows or without_rows(mutant) != without_rows(source)]
    random.Random(1).shuffle(candidates)
    changes: List[str] = []
    with tempfile.TemporaryDirectory() as folder:
        for what, mutant in candidates:
            code = compile(mutant, name, "exec")
            if len(changes) < wanted and any(play(code, program, seed) != original[seed] for seed in seeds):
                handed_in = mutant if has_rows else without_rows(mutant)
                pathlib.Path(folder, "%d.py" % len(changes)).write_text(handed_in, encoding="utf-8")
                changes.append(what)
        grades = json.loads(subprocess.run([recreo, "grade", game, folder, "--json"], stdout=subprocess.PIPE).stdout)
    missed = [grade for grade in grades if grade["status"] != "failed"]
    print("%s: %d of %d mutants failed" % (name, len(grades) - len(missed), len(grades)), flush=True)
    for grade in missed:
        print("  %s, %s" % (grade["status"], changes[int(grade["student"])]))


if __name__ == "__main__":
    sys.modules["turtle"] = Anything()  # type: ignore[assignment]
    sys.modules["msvcrt"] = types.ModuleType("msvcrt")
    setattr(time, "sleep", lambda _: None)
    signal.signal(signal.SIGVTALRM, give_up)
    for program in PROGRAMS:
        measure(sys.argv[1], program, int(sys.argv[2]) if len(sys.argv) > 2 else 30)
