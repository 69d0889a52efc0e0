# ==========================================
#   T U R T L U D O
# ==========================================
import random
import turtle

REGLAS = """
 * Se avanza contra el reloj lo que diga el dado.
 * El seis repite jugada.
 * Si caes sobre otra ficha, la mandas a su base.
 * A la meta se llega justo; lo que sobra se retrocede.
"""
COLORES = [("Rojo", "red"), ("Azul", "blue"), ("Amarillo", "yellow"), ("Verde", "green")]
BASE = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
ENTRADA = [(-280, 40), (280, -40), (-40, -280), (40, 280)]
FLECHA = [(-40, 0), (40, 0), (0, -40), (0, 40)]


def pista():
    sur = [(-40, -40 * k) for k in range(2, 8)] + [(0, -280)] + [(40, -40 * k) for k in range(7, 1, -1)]
    este = [(-y, x) for x, y in sur]
    norte = [(-x, -y) for x, y in sur]
    oeste = [(y, -x) for x, y in sur]
    return sur + este + norte + oeste


def lugar(j, n):
    if n == 0:
        return BASE[j]
    if n <= 54:
        return PISTA[(PISTA.index(ENTRADA[j]) + n - 1) % len(PISTA)]
    return FLECHA[j][0] * (61 - n), FLECHA[j][1] * (61 - n)


def bloque(t, centro, lado, color):
    t.goto(centro[0] - lado / 2, centro[1] - lado / 2)
    t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    for _ in range(4):
        t.forward(lado)
        t.left(90)
    t.end_fill()
    t.penup()


def crear_tablero():
    t = turtle.Turtle()
    t.speed(0)
    t.penup()
    bloque(t, (0, 0), 620, "black")
    for j, esquina in enumerate([(-180, 180), (180, -180), (-180, -180), (180, 180)]):
        bloque(t, esquina, 240, COLORES[j][1])
        for n in range(55, 61):
            bloque(t, lugar(j, n), 40, COLORES[j][1])
    for c in PISTA:
        bloque(t, c, 40, "white")
    t.hideturtle()


def inscribir():
    while True:
        dato = input("¿Cuántos jugadores habrá en la partida? ")
        if dato.isdigit() and 2 <= int(dato) <= 4:
            break
        print("(!) Debe ser un número del 2 al 4.")
    apodos, fichas = [], []
    for j in range(int(dato)):
        apodos.append(input(f"Nombre del jugador {j + 1}: ") or COLORES[j][0])
        f = turtle.Turtle()
        f.shape("turtle")
        f.shapesize(1.3, 1.3, 2)
        f.color("black", COLORES[j][1])
        f.penup()
        f.goto(BASE[j])
        fichas.append(f)
    return apodos, fichas


def jugar():
    apodos, fichas = inscribir()
    avance = [0 for _ in fichas]
    j = 0
    while True:
        accion = input(f"{apodos[j]} ({COLORES[j][0]}): [l] lanzar, [r] reglas: ").strip().lower()
        if accion == "r":
            print(REGLAS)
        if accion != "l":
            continue
        dado = random.randint(1, 6)
        print(f"   Dado: [ {dado} ]")
        delta = 1
        for _ in range(dado):
            delta = -1 if avance[j] == 61 else delta
            avance[j] += delta
            fichas[j].goto(lugar(j, avance[j]))
        if avance[j] == 61:
            print(f"*** ¡Ganó el jugador {j + 1} ({apodos[j]})! ***")
            return
        for k in range(len(fichas)):
            if k != j and lugar(k, avance[k]) == lugar(j, avance[j]):
                print(f"   {apodos[j]} manda a {apodos[k]} de vuelta a su base.")
                avance[k] = 0
                fichas[k].goto(BASE[k])
        if dado == 6:
            print("   ¡Lanzas otra vez!")
        else:
            print(f"   Te faltan {61 - avance[j]} casillas.")
            j = (j + 1) % len(fichas)


PISTA = pista()
crear_tablero()
opcion = ""
while opcion not in ("1", "3"):
    print("MENÚ\n 1) Jugar\n 2) Ver reglas\n 3) Salir")
    opcion = input("Opción: ").strip()
    if opcion == "2":
        print(REGLAS)
if opcion == "1":
    jugar()
