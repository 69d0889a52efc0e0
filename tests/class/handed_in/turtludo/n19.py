# Tarea 1 - TurtLudo
# Supuestos: las esquinas de adentro se cruzan en diagonal y la meta es la
# punta de la flecha de cada color (la casilla pegada al centro).
import random
import turtle

CASILLA = 40
META = 60
COLORES = ("red", "blue", "yellow", "green")
PUNTOS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8],
          5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def coordenada(jugador, paso):
    vueltas = (0, 2, 1, 3)[jugador]
    if paso == 0:
        x, y = -7, 2
    elif paso > 54:
        x, y = paso - 61, 0
    else:
        brazo, k = divmod(paso - 1, 13)
        vueltas += brazo
        if k < 2:
            x, y = -7, 1 - k
        elif k < 8:
            x, y = k - 9, -1
        else:
            x, y = -1, 6 - k
    while vueltas > 0:
        x, y = -y, x
        vueltas -= 1
    return x * CASILLA, y * CASILLA


def cuadrado(t, x, y, lado, color):
    t.goto(x - lado / 2, y - lado / 2)
    t.fillcolor(color)
    t.pendown()
    t.begin_fill()
    for i in range(4):
        t.forward(lado)
        t.left(90)
    t.end_fill()
    t.penup()


def dibujar_tablero(t):
    cuadrado(t, 0, 0, 620, "white")
    for j, (x, y) in enumerate([(-180, 180), (180, -180), (-180, -180), (180, 180)]):
        cuadrado(t, x, y, 240, COLORES[j])
        for paso in range(14):
            cuadrado(t, *coordenada(j, paso), CASILLA, "white")
        for paso in range(55, META + 1):
            cuadrado(t, *coordenada(j, paso), CASILLA, COLORES[j])


def dibujar_dado(t, valor):
    t.clear()
    cuadrado(t, 360, 0, 60, "white")
    for p in PUNTOS[valor]:
        t.goto(343 + 17 * (p % 3), 17 - 17 * (p // 3))
        t.dot(10, "black")


def lapiz():
    t = turtle.Turtle()
    t.hideturtle()
    t.penup()
    t.speed(0)
    return t


def leer_cantidad():
    texto = input("Jugadores en esta partida [2-4]: ").strip()
    while texto not in ("2", "3", "4"):
        print("Ese valor no sirve.")
        texto = input("Jugadores en esta partida [2-4]: ").strip()
    return int(texto)


def turno(j, fichas, pasos, dado):
    """Juega el turno completo de j y devuelve True si con eso gana."""
    valor = 6
    while valor == 6:
        while input("Jugador {} > l para lanzar: ".format(j + 1)).strip().lower() != "l":
            print("No entendí.")
        valor = random.randrange(6) + 1
        dibujar_dado(dado, valor)
        destino = pasos[j] + valor
        for p in range(pasos[j] + 1, destino + 1):
            pasos[j] = p if p <= META else 2 * META - p
            fichas[j].goto(coordenada(j, pasos[j]))
        print("Salió {}; te faltan {} casillas.".format(valor, META - pasos[j]))
        if pasos[j] == META:
            return True
        for k in range(len(fichas)):
            if k != j and coordenada(k, pasos[k]) == coordenada(j, pasos[j]):
                pasos[k] = 0
                fichas[k].goto(coordenada(k, 0))
                print("El jugador {} pierde todo su avance.".format(k + 1))
    return False


def jugar():
    turtle.setup(840, 680)
    dibujar_tablero(lapiz())
    fichas = []
    for j in range(leer_cantidad()):
        f = lapiz()
        f.shape("turtle")
        f.color("black", COLORES[j])
        f.goto(coordenada(j, 0))
        f.speed(3)
        f.showturtle()
        fichas.append(f)
    pasos = [0] * len(fichas)
    dado = lapiz()
    j = 0
    while not turno(j, fichas, pasos, dado):
        j = (j + 1) % len(fichas)
    print("Partida terminada. Ganador: jugador {}".format(j + 1))
    input("Enter para cerrar")


jugar()
