import turtle, random, os

V = turtle.Screen()
V.tracer(0)
fondo = turtle.Turtle(); fondo.ht(); fondo.pu()
pincel = turtle.Turtle(); pincel.ht(); pincel.pu()
colores = ["red", "blue", "yellow", "green"]

def armar():
    cuarto = [(-280, 40), (-280, 0)] + [(x, -40) for x in range(-280, 0, 40)] + [(-40, y) for y in range(-80, -280, -40)]
    anillo = []
    for i in range(4):
        anillo += cuarto
        cuarto = [(-y, x) for x, y in cuarto]
    # se da la vuelta entera y recien ahi se entra a la flecha
    r = [(-280, 80)] + anillo + anillo[:2] + [(x, 0) for x in range(-240, 1, 40)]
    return [r, [(-x, -y) for x, y in r], [(-y, x) for x, y in r], [(y, -x) for x, y in r]]

caminos = armar()
META = len(caminos[0]) - 1

def tablero():
    for j in range(4):
        for i in range(META):
            x, y = caminos[j][i]
            fondo.goto(x-20, y+20)
            fondo.fillcolor(colores[j] if i == 0 or i > 58 else "white")
            fondo.pd(); fondo.begin_fill()
            for l in range(4):
                fondo.fd(40); fondo.rt(90)
            fondo.end_fill(); fondo.pu()
    V.update()

def pintar(pos):
    pincel.clear()
    for j in range(len(pos)):
        pincel.goto(caminos[j][pos[j]])
        pincel.dot(28, "black")
        pincel.dot(22, colores[j])
    V.update()

def partida():
    n = "0"
    while n not in ["2", "3", "4"]:
        n = input("¿Cuántos jugadores serán? (2 a 4): ")
    pos = [0]*int(n)
    pintar(pos)
    t = 0
    while True:
        if input("Turno del jugador {}. Presione L y Enter: ".format(t+1)).upper() != "L":
            continue
        dado = random.randint(1, 6)
        print("El dado marca", dado)
        sube = True
        for i in range(dado):
            if pos[t] == META:
                sube = False
            pos[t] += 1 if sube else -1
            pintar(pos)
        for r in range(len(pos)):
            if r != t and caminos[r][pos[r]] == caminos[t][pos[t]]:
                pos[r] = 0
                print("¡Captura! Jugador", r+1, "a su base")
                pintar(pos)
        if pos[t] == META:
            print("¡¡ El jugador", t+1, "ha ganado !!")
            return
        if dado != 6:
            t = (t+1) % len(pos)

tablero()
while True:
    print("=== MENÚ ===\n1) Jugar\n2) Ayuda\n3) Salir")
    op = input("Opción: ")
    if op == "1":
        os.system("cls")
        partida()
        break
    elif op == "2":
        print("Da la vuelta y llega justo al centro. Con seis tiras otra vez.")
    elif op == "3":
        break
