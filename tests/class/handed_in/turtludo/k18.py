# TurtLudo Deluxe: con menu, apodos y estadisticas al final
import random
import turtle

TRAMOS = "SSS" + "E" * 6 + "S" * 6 + "EE" + "N" * 6 + "E" * 6 + "NN" + "O" * 6 + "N" * 6 + "OO" + "S" * 6 + "O" * 6 + "S" + "E" * 7
BRUJULA = "ENOS"


def recorrido(x, y, cuartos):
    lista = [(x, y)]
    for letra in TRAMOS:
        dx, dy = ((40, 0), (0, 40), (-40, 0), (0, -40))[(BRUJULA.index(letra) + cuartos) % 4]
        x, y = x + dx, y + dy
        lista.append((x, y))
    return lista


EQUIPOS = [("red", recorrido(-280, 80, 0)), ("blue", recorrido(280, -80, 2)),
           ("yellow", recorrido(-80, -280, 1)), ("green", recorrido(80, 280, 3))]


def escenario():
    p = turtle.Turtle()
    p.hideturtle()
    p.speed(0)
    hechas = set()
    for color, lista in EQUIPOS:
        for i, (x, y) in enumerate(lista[:-1]):
            if (x, y) in hechas:
                continue
            hechas.add((x, y))
            p.penup()
            p.goto(x + 20, y - 20)
            p.setheading(45)
            p.pendown()
            p.fillcolor(color if i > 58 else "white")
            p.begin_fill()
            p.circle(28.28, steps=4)
            p.end_fill()


def partida():
    n = input("¿Cuántos jugadores? ")
    while not n.isdigit() or not 2 <= int(n) <= 4:
        n = input("Se juega de 2 a 4. ¿Cuántos jugadores? ")
    n = int(n)
    escenario()
    apodo, peon = [], []
    for i in range(n):
        apodo.append(input("Apodo del jugador %d: " % (i + 1)) or "Anónimo")
        peon.append(turtle.Turtle("arrow"))
        peon[i].color("black", EQUIPOS[i][0])
        peon[i].penup()
        peon[i].goto(EQUIPOS[i][1][0])
    lugar, tiros, presas = [0] * n, [0] * n, [0] * n
    i = 0
    while True:
        op = input("[%d] %s -> (l)anzar, (m)arcador: " % (i + 1, apodo[i])).lower()
        if op == "m":
            for k in range(n):
                print("  a", apodo[k], "le faltan", 65 - lugar[k])
        if op != "l":
            continue
        d = random.randint(1, 6)
        tiros[i] += 1
        print(apodo[i], "tira un", d, random.choice(["¡vamos!", "algo es algo", "qué jugada"]))
        for k in range(lugar[i] + 1, lugar[i] + d + 1):
            lugar[i] = k if k <= 65 else 130 - k
            destino = EQUIPOS[i][1][lugar[i]]
            peon[i].setheading(peon[i].towards(destino))
            peon[i].goto(destino)
        if lugar[i] == 65:
            break
        for k in range(n):
            if k != i and EQUIPOS[k][1][lugar[k]] == destino:
                print(apodo[i], "manda a", apodo[k], "al comienzo")
                presas[i] += 1
                lugar[k] = 0
                peon[k].goto(EQUIPOS[k][1][0])
        if d != 6:
            i = (i + 1) % n
    print("*** Gana el jugador %d (%s) ***" % (i + 1, apodo[i]))
    for k in range(n):
        print(apodo[k], "| lanzamientos:", tiros[k], "| capturas:", presas[k])


while True:
    print("TURTLUDO DELUXE\n1) Jugar\n2) Instrucciones\n3) Salir")
    eleccion = input("Opción: ")
    if eleccion == "1":
        partida()
        break
    if eleccion == "2":
        print("Da la vuelta a la cruz y llega justo al centro por tu flecha.")
    if eleccion == "3":
        break
