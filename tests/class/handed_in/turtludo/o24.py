# TurtLudo como maquina de estados: cada funcion devuelve la que viene despues.
# La ventana esta en casillas (1 unidad = 1 casilla), asi no hay que multiplicar.
import turtle
from random import shuffle
from types import SimpleNamespace

S = SimpleNamespace(n=0, j=0, dado=0, pasos=[], fichas=[], bitacora=[])
TONOS = ["#d62828", "#1d4ed8", "#facc15", "#15803d"]
APODOS = ["🔴", "🔵", "🟡", "🟢"]


def punto(j, p):
    if p == 0:
        x, y, giros = -7, 2, 0
    elif p > 58:
        x, y, giros = p - 65, 0, 0
    else:
        giros, r = divmod(p - 1, 14)
        x, y = (-7, 1 - r) if r < 3 else (r - 9, -1) if r < 9 else (-1, 7 - r)
    for _ in range(giros + (0, 2, 1, 3)[j]):
        x, y = -y, x
    return x, y


def pintar():
    turtle.setup(640, 640)
    turtle.setworldcoordinates(-8, -8, 8, 8)
    turtle.tracer(0)
    turtle.hideturtle()
    for j in range(4):
        for p in [*range(1, 15), *range(59, 65)]:
            x, y = punto(j, p)
            turtle.penup()
            turtle.goto(x - .5, y - .5)
            turtle.pendown()
            turtle.fillcolor(TONOS[j] if p > 58 else "white")
            turtle.begin_fill()
            for a, b in ((.5, -.5), (.5, .5), (-.5, .5), (-.5, -.5)):
                turtle.goto(x + a, y + b)
            turtle.end_fill()
    turtle.tracer(1)
    return contar


def contar():
    r = input("👥 jugadores (2..4) » ").strip()
    if r not in ("2", "3", "4"):
        print("🚫")
        return contar
    S.n = int(r)
    for j in range(S.n):
        f = turtle.Turtle("circle")
        f.penup()
        f.color("black", TONOS[j])
        f.goto(punto(j, 0))
        S.fichas.append(f)
        S.pasos.append(0)
    return esperar


def esperar():
    return rodar if input(f"{APODOS[S.j]} #{S.j + 1} l » ").strip() == "l" else esperar


def rodar():
    caras = [1, 2, 3, 4, 5, 6]
    shuffle(caras)
    S.dado = caras[0]
    S.bitacora.append(S.dado)
    print("🎲", "●" * S.dado, S.dado)
    return caminar


def caminar():
    p = S.pasos[S.j]
    for i in range(p + 1, p + S.dado + 1):
        S.pasos[S.j] = i if i <= 65 else 130 - i
        S.fichas[S.j].goto(punto(S.j, S.pasos[S.j]))
    return celebrar if S.pasos[S.j] == 65 else empujar


def empujar():
    for o in range(S.n):
        if o != S.j and punto(o, S.pasos[o]) == punto(S.j, S.pasos[S.j]):
            print(APODOS[S.j], "💥", APODOS[o], "→ 🏠")
            S.pasos[o] = 0
            S.fichas[o].goto(punto(o, 0))
    return esperar if S.dado == 6 else ceder


def ceder():
    S.j = (S.j + 1) % S.n
    return esperar


def celebrar():
    print(f"🏆 Jugador {S.j + 1} 🏆")
    print("lanzamientos en total:", len(S.bitacora))


estado = pintar
while estado:
    estado = estado()
