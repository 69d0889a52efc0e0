# El cuento de las tortugas y la lechuga
# Cada tortuga lleva dos pilas: lo que ya camino y lo que le falta.
import random
import sys
import turtle

sys.setrecursionlimit(20000)
PALABRA = ["", "un", "dos", "tres", "cuatro", "cinco", "seis"]
BAILE = "..i" + ".....d.....i.i" * 3 + ".....d.....ii" + "......."
ELENCO = [("roja", "red", (-280, 80), 270), ("azul", "blue", (280, -80), 90),
          ("amarilla", "yellow", (-80, -280), 0), ("verde", "green", (80, 280), 180)]


def sendero(tinta, nido, rumbo):
    t = turtle.Turtle("square", visible=False)
    t.penup()
    t.shapesize(2)
    t.goto(nido)
    t.setheading(rumbo)
    piedras = []
    for letra in BAILE:
        t.forward(40)
        piedras.append((round(t.xcor()), round(t.ycor())))
        t.color("brown", tinta if 58 < len(piedras) < 65 else "wheat")
        t.stamp()
        t.left({".": 0, "i": 90, "d": -90}[letra])
    return piedras[::-1]


def cuantas():
    r = input("Había una vez... ¿cuántas tortugas jugadoras? ")
    if r in ("2", "3", "4"):
        return int(r)
    print("No, no, el cuento es con dos, tres o cuatro (en número).")
    return cuantas()


def nacer(i):
    nombre, tinta, nido, rumbo = ELENCO[i]
    t = turtle.Turtle("turtle")
    t.penup()
    t.color("black", tinta)
    t.goto(nido)
    return i + 1, nombre, t, [nido], senderos[i]


def andar(t, hecho, falta, n, volviendo=False):
    if n > 0:
        volviendo = volviendo or not falta
        if volviendo:
            falta.append(hecho.pop())
        else:
            hecho.append(falta.pop())
        t.goto(hecho[-1])
        andar(t, hecho, falta, n - 1, volviendo)


def capitulo(ronda):
    numero, nombre, t, hecho, falta = ronda[0]
    if input(f"La tortuga {nombre} espera tu l... ") != "l":
        return capitulo(ronda)
    n = random.randint(1, 6)
    print(f"...y dio {PALABRA[n]} pasito{'s' if n > 1 else ''}.")
    andar(t, hecho, falta, n)
    for _, otra, t2, hecho2, falta2 in ronda[1:]:
        if hecho2[-1] == hecho[-1]:
            print(f"Del susto, la {otra} corrió a esconderse a su nido.")
            while len(hecho2) > 1:
                falta2.append(hecho2.pop())
            t2.goto(hecho2[0])
    if not falta:
        return numero
    return capitulo(ronda if n == 6 else ronda[1:] + ronda[:1])


turtle.tracer(0)
senderos = [sendero(*e[1:]) for e in ELENCO]
turtle.tracer(1)
heroe = capitulo([nacer(i) for i in range(cuantas())])
print(f"Y colorín colorado, el jugador {heroe} la lechuga se ha ganado.")
