"""Rewords what a Python program prints, and adds lines to it. Its rows and the assignment's own words stay.

Usage: python3 grade_rewording.py SEED < PROGRAM > REWORDED
"""
import ast
import random
import re
import sys
from typing import Any, List

KEPT = {"rojo", "azul", "amarillo", "verde", "arriba", "abajo", "izquierda", "derecha"}
WORDS = ("gana ganador empate wins winner draw pierde salir quit nombre name jugadores players cuantos enter pulsa "
         "tesoro pagar error thread fin turno zorro blim").split()
LINES = ["Jugador %d gana turno extra", "Player %d, you need 55 to win", "El ganador es quien llega, jugador %d",
         "Empate a %d por ahora", "%d) Salir  9) Jugar", "¿Cuántos jugadores quedan? %d (s/n)", "Nombre %d: azul"]
luck = random.Random(int(sys.argv[1]))


def is_ordinary(node: Any) -> bool:
    is_output = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input")
    return is_output and "@recreo" not in ast.dump(node)


def reword(call: ast.AST, salt: str) -> None:
    for node in ast.walk(call):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = re.sub(r"(?<![%\w])[^\W\d]{2,}",
                                lambda word: word[0] if word[0].lower() in KEPT else luck.choice(WORDS) + salt,
                                node.value)


def add_lines(body: List[ast.stmt]) -> List[ast.stmt]:
    """Each names a player who changes from game to game, and draws none of the program's random numbers."""
    longer: List[ast.stmt] = []
    for statement in body:
        if luck.random() < 0.15:
            number = "1 + int(__import__('time').time()) % 2"
            longer += ast.parse("print(%r %% (%s))" % (luck.choice(LINES), number)).body
        longer.append(statement)
    return longer


def main() -> None:
    tree = ast.parse(sys.stdin.read())
    # The salt keeps two different lines from becoming the same one, which nobody could tell apart.
    for index, call in enumerate([node for node in ast.walk(tree) if is_ordinary(node)]):
        reword(call, "s" * index)
    blocks = [node for node in ast.walk(tree) if isinstance(node, (ast.Module, ast.While, ast.For, ast.If))]
    for block in blocks:
        if any(is_ordinary(node) for node in ast.walk(block)):
            block.body = add_lines(block.body)
    print(ast.unparse(tree))


main()
