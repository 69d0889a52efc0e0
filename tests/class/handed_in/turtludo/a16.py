import msvcrt
import os
import random
import turtle

ETIQUETA = ["ROJO", "AZUL", "AMARILLO", "VERDE"]
PINTURA = ["#e02020", "#2050e0", "#f0d000", "#20a040"]

ESQUINAS = [
    [(-7, 2), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1), (7, 1), (1, 1), (1, 7), (-1, 7), (-1, 1), (-6, 1), (-6, 0), (0, 0)],
    [(7, -2), (7, 1), (1, 1), (1, 7), (-1, 7), (-1, 1), (-7, 1), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (6, -1), (6, 0), (0, 0)],
    [(-2, -7), (1, -7), (1, -1), (7, -1), (7, 1), (1, 1), (1, 7), (-1, 7), (-1, 1), (-7, 1), (-7, -1), (-1, -1), (-1, -6), (0, -6), (0, 0)],
    [(2, 7), (-1, 7), (-1, 1), (-7, 1), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1), (7, 1), (1, 1), (1, 6), (0, 6), (0, 0)],
]


def signo(v):
    return (v > 0) - (v < 0)


def rellenar(esquinas):
    a, b = esquinas[0]
    pista = [(a * 40, b * 40)]
    for c, d in esquinas:
        while (a, b) != (c, d):
            a += signo(c - a)
            b += signo(d - b)
            pista.append((a * 40, b * 40))
    return pista


def menu_jugadores():
    marcada = 2
    while True:
        os.system("cls")
        print("TURTLUDO\n\nElige con las flechas y confirma con ENTER\n")
        for n in (2, 3, 4):
            print(" -->" if n == marcada else "    ", n, "jugadores")
        tecla = msvcrt.getch()
        if tecla == b"\r":
            return marcada
        if tecla in (b"\xe0", b"\x00"):
            tecla = msvcrt.getch()
            if tecla == b"H" and marcada > 2:
                marcada -= 1
            if tecla == b"P" and marcada < 4:
                marcada += 1


def mostrar_tablero():
    turtle.tracer(0, 0)
    turtle.hideturtle()
    for q in range(4):
        for i, (x, y) in enumerate(PISTAS[q][:-1]):
            turtle.penup()
            turtle.goto(x - 20, y - 20)
            turtle.pendown()
            turtle.fillcolor(PINTURA[q] if i == 0 or i > 56 else "white")
            turtle.begin_fill()
            for dx, dy in ((20, -20), (20, 20), (-20, 20), (-20, -20)):
                turtle.goto(x + dx, y + dy)
            turtle.end_fill()
        turtle.penup()
        turtle.goto(0, 0)
        turtle.begin_fill()
        turtle.goto(x / 2 - y / 2, y / 2 + x / 2)
        turtle.goto(x / 2 + y / 2, y / 2 - x / 2)
        turtle.end_fill()
    turtle.update()
    turtle.tracer(1, 10)


PISTAS = [rellenar(e) for e in ESQUINAS]
FIN = len(PISTAS[0]) - 1
mostrar_tablero()
personas = menu_jugadores()
indice = [0] * personas
peon = []
for q in range(personas):
    peon.append(turtle.Turtle())
    peon[q].shape("circle")
    peon[q].shapesize(1.2, 1.2, 3)
    peon[q].color("black", PINTURA[q])
    peon[q].penup()
    peon[q].goto(PISTAS[q][0])

q = 0
vencedor = None
while vencedor is None:
    print("\nJUGADOR", q + 1, ETIQUETA[q] + ": pulsa la tecla L")
    while msvcrt.getch().lower() != b"l":
        pass
    tiro = random.randint(1, 6)
    print("DADO:", tiro)
    tramo = list(range(indice[q] + 1, FIN + 1)) + list(range(FIN - 1, FIN - 7, -1))
    for i in tramo[:tiro]:
        peon[q].goto(PISTAS[q][i])
    indice[q] = tramo[tiro - 1]
    ocupadas = {PISTAS[o][indice[o]]: o for o in range(personas) if o != q}
    victima = ocupadas.get(PISTAS[q][indice[q]])
    if victima is not None:
        indice[victima] = 0
        peon[victima].goto(PISTAS[victima][0])
        print(ETIQUETA[victima], "REGRESA AL PRINCIPIO")
    if indice[q] == FIN:
        vencedor = q + 1
    elif tiro == 6:
        print("REPITES")
    else:
        q = (q + 1) % personas

print("\nHA GANADO EL JUGADOR", vencedor)
os.system("pause")
