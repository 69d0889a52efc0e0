# Se juega apretando la tecla L sobre la ventana del tablero
import random
import turtle

U = 44
TINTAS = ["red", "blue", "yellow", "green"]
GIRO = [1, -1, 1j, -1j]  # multiplicar un complejo por i lo gira 90 grados

base = [-7 + 2j]
for rumbo, veces in zip([-1j, 1, -1j, 1, 1j, 1, 1j, -1, 1j, -1, -1j, -1, -1j, 1],
                        [3, 6, 6, 2, 6, 6, 2, 6, 6, 2, 6, 6, 1, 7]):
    for _ in range(veces):
        base.append(base[-1] + rumbo)
TOPE = len(base) - 1

estado = {"turno": 0, "ocupado": False, "pasos": []}
ventana = turtle.Screen()
ventana.setup(740, 740)


def xy(j, n):
    z = base[n] * GIRO[j] * U
    return round(z.real), round(z.imag)


def fondo():
    ventana.tracer(0)
    sello = turtle.Turtle("square")
    sello.penup()
    sello.shapesize(U / 20)
    for j in range(4):
        for n in list(range(1, 15)) + list(range(59, TOPE)):
            sello.color("gray", TINTAS[j] if n > 58 else "snow")
            sello.goto(xy(j, n))
            sello.stamp()
    sello.hideturtle()
    ventana.tracer(1)


def poner(j, n):
    estado["pasos"][j] = n
    piezas[j].goto(xy(j, n))


def avisar():
    print("Esperando al jugador", estado["turno"] + 1, "(tecla L en la ventana)")


def al_apretar():
    if estado["ocupado"]:
        return
    estado["ocupado"] = True
    j = estado["turno"]
    pasos = estado["pasos"]
    puntos = random.randint(1, 6)
    print("Puntos:", puntos)
    desde = pasos[j]
    for k in range(1, puntos + 1):
        poner(j, TOPE - abs(TOPE - desde - k))
    if pasos[j] == TOPE:
        print("Se acabó: triunfa el jugador", j + 1)
        ventana.bye()
        return
    for otro in range(len(pasos)):
        if otro != j and xy(otro, pasos[otro]) == xy(j, pasos[j]):
            print("Chao jugador", otro + 1)
            poner(otro, 0)
    if puntos != 6:
        estado["turno"] = (j + 1) % len(pasos)
    avisar()
    estado["ocupado"] = False


fondo()
while (r := input("¿De a cuántos jugadores? ").strip()) not in {"2", "3", "4"}:
    print("Entre dos y cuatro, con número.")
piezas = []
for j in range(int(r)):
    piezas.append(turtle.Turtle("circle"))
    piezas[j].penup()
    piezas[j].color("black", TINTAS[j])
    estado["pasos"].append(0)
    poner(j, 0)
avisar()
ventana.onkey(al_apretar, "l")
ventana.onkey(al_apretar, "L")
ventana.listen()
ventana.mainloop()
