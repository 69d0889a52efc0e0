import turtle
import random

CARAS = {1: "uno", 2: "dos", 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis"}
EQUIPO = [("Rojo", "red", 0), ("Azul", "blue", 180), ("Amarillo", "yellow", 90), ("Verde", "green", 270)]

def calcular(paso, angulo):
    if paso == 0:
        v = turtle.Vec2D(-280, 80)
    elif paso >= 57:
        v = turtle.Vec2D(-40 * (63 - paso), 0)
    else:
        lado, r = divmod(paso - 1, 14)
        v = turtle.Vec2D(-280 + 40 * min(max(r - 2, 0), 6), 40 - 40 * min(r, 2) - 40 * max(r - 8, 0))
        v = v.rotate(90 * lado)
    v = v.rotate(angulo)
    return round(v[0]), round(v[1])

def dibujar_tablero():
    pincel = turtle.Turtle("square")
    pincel.hideturtle()
    pincel.penup()
    pincel.speed(0)
    pincel.shapesize(2, 2, 1)
    for nombre, color, angulo in EQUIPO:
        for paso in [*range(1, 15), *range(57, 63)]:
            pincel.color("gray", color if paso > 56 else "white")
            pincel.goto(calcular(paso, angulo))
            pincel.stamp()

def pedir_jugadores():
    texto = input("¿De a cuántos jugamos? ").strip()
    if texto in ("2", "3", "4"):
        return int(texto)
    print("Se juega de a 2, 3 o 4.")
    return pedir_jugadores()

def colocar(i, paso):
    progreso[i] = paso
    peones[i].goto(calcular(paso, EQUIPO[i][2]))

def turno(i):
    while input(f"\n{EQUIPO[i][0]}: 'l' y Enter para el dado ").lower() != "l":
        print("No entendí.")
    dado = random.randint(1, 6)
    print(f"Cayó {CARAS[dado]}.")
    faltan = 63 - progreso[i]
    for k in range(dado):
        colocar(i, progreso[i] + (1 if k < faltan else -1))
    if progreso[i] == 63:
        return True
    for k in range(len(peones)):
        if k != i and peones[k].pos() == peones[i].pos():
            print(f"¡{EQUIPO[i][0]} se come a {EQUIPO[k][0]}!")
            colocar(k, 0)
    return dado == 6 and turno(i)

dibujar_tablero()
peones = [turtle.Turtle("circle") for _ in range(pedir_jugadores())]
progreso = [0] * len(peones)
victorias = [0] * len(peones)
seguir = "s"
while seguir == "s":
    for i, peon in enumerate(peones):
        peon.color("black", EQUIPO[i][1])
        peon.penup()
        colocar(i, 0)
    i = 0
    while not turno(i):
        i = (i + 1) % len(peones)
    victorias[i] += 1
    print(f"Triunfa el jugador {i + 1} ({EQUIPO[i][0]})")
    print("Marcador:", victorias)
    seguir = input("¿Revancha? (s/n) ").lower()
