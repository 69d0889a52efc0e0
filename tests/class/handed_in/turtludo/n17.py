# La leyenda de TurtLudo
import turtle
import random

CLANES = (("Fuego", "red", 1, 0), ("Agua", "blue", -1, 0),
          ("Arena", "yellow", 0, 1), ("Bosque", "green", 0, -1))
CARAS = "⚀⚁⚂⚃⚄⚅"
SENDA = "3v 6> 6v 2> 6^ 6> 2^ 6< 6^ 2< 6v 6< 1v 7>"
PASOS = "".join(t[1] * int(t[0]) for t in SENDA.split())


def sitio(clan, n):
    hecho = PASOS[:n]
    x = -7 + hecho.count(">") - hecho.count("<")
    y = 2 + hecho.count("^") - hecho.count("v")
    c, s = CLANES[clan][2:]
    return 40 * (c * x - s * y), 40 * (s * x + c * y)


def crear_mundo():
    turtle.tracer(0)
    turtle.hideturtle()
    for clan in range(4):
        for n in list(range(15)) + list(range(59, 65)):
            x, y = sitio(clan, n)
            turtle.penup()
            turtle.goto(x + 20, y - 20)
            turtle.setheading(45)
            turtle.pendown()
            turtle.fillcolor(CLANES[clan][1] if n == 0 or n > 58 else "beige")
            turtle.begin_fill()
            turtle.circle(28.28, steps=4)
            turtle.end_fill()
    turtle.tracer(1)


def convocar():
    r = input("¿Cuántos jugadores acuden al llamado (2 a 4)? ")
    return int(r) if r in ("2", "3", "4") else convocar()


def nacer(clan):
    heroe = turtle.Turtle("turtle")
    heroe.color("black", CLANES[clan][1])
    heroe.penup()
    heroe.goto(sitio(clan, 0))
    return heroe


def oraculo(clan):
    if input("Jugador %d, clan %s, invoca al dado con l: " % (clan + 1, CLANES[clan][0])) != "l":
        return oraculo(clan)
    n = random.randint(1, 6)
    print("El oráculo muestra", CARAS[n - 1], "(%d)" % n)
    return n


def capitulo(clan, heroes, viaje):
    n = oraculo(clan)
    if viaje[clan] + n > len(PASOS):
        print("Es demasiado: el templo exige el número justo.")
    else:
        for _ in range(n):
            viaje[clan] += 1
            heroes[clan].goto(sitio(clan, viaje[clan]))
    for otro in range(len(heroes)):
        if otro != clan and sitio(otro, viaje[otro]) == sitio(clan, viaje[clan]):
            print("El clan", CLANES[otro][0], "es desterrado a su aldea.")
            viaje[otro] = 0
            heroes[otro].goto(sitio(otro, 0))
    if viaje[clan] == len(PASOS):
        return True
    return n == 6 and capitulo(clan, heroes, viaje)


def leyenda():
    heroes = [nacer(c) for c in range(convocar())]
    viaje = [0 for h in heroes]
    clan = 0
    while not capitulo(clan, heroes, viaje):
        clan = (clan + 1) % len(heroes)
    print("Y así fue como el jugador", clan + 1, "ganó la gloria eterna. FIN")


crear_mundo()
leyenda()
