"""TurtLudo - Tarea 1"""
import random
import turtle

LADO = 40
COLORES = ["red", "blue", "yellow", "green"]
NOMBRES = ["Rojo", "Azul", "Amarillo", "Verde"]
GIROS = [0, 2, 1, 3]


def rotar(punto, veces):
    x, y = punto
    for _ in range(veces):
        x, y = -y, x
    return x, y


def crear_camino(jugador):
    brazo = [(-7, 1), (-7, 0)] + [(x, -1) for x in range(-7, 0)]
    brazo += [(-1, y) for y in range(-2, -7, -1)]
    vuelta = [rotar(p, g) for g in range(4) for p in brazo]
    celdas = [(-7, 2)] + vuelta + [(-7, 1)] + [(x, 0) for x in range(-7, 1)]
    return [rotar((x * LADO, y * LADO), GIROS[jugador]) for x, y in celdas]


def dibujar_tablero(caminos):
    t = turtle.Turtle(visible=False)
    turtle.tracer(0)

    def casilla(x, y, color):
        t.penup()
        t.goto(x - LADO / 2, y - LADO / 2)
        t.pendown()
        t.color("black", color)
        t.begin_fill()
        for _ in range(4):
            t.forward(LADO)
            t.left(90)
        t.end_fill()

    for x, y in caminos[0][1:57]:
        casilla(x, y, "white")
    for camino, color in zip(caminos, COLORES):
        for x, y in [camino[0]] + camino[-7:-1]:
            casilla(x, y, color)
    turtle.tracer(1)


def pedir_jugadores():
    while True:
        texto = input("Número de jugadores (2 a 4): ").strip()
        if texto in ("2", "3", "4"):
            return int(texto)
        print("Entrada inválida.")


def main():
    caminos = [crear_camino(j) for j in range(4)]
    meta = len(caminos[0]) - 1
    dibujar_tablero(caminos)
    n = pedir_jugadores()
    fichas = []
    for j in range(n):
        ficha = turtle.Turtle("circle")
        ficha.color("black", COLORES[j])
        ficha.penup()
        ficha.goto(caminos[j][0])
        fichas.append(ficha)
    avance = [0] * n
    j = 0
    while True:
        while input(f"Turno del jugador {j + 1} ({NOMBRES[j]}). Lanzar [l]: ").lower() != "l":
            pass
        dado = random.randint(1, 6)
        print(f"  Salió {dado}")
        sentido = 1
        for _ in range(dado):
            if avance[j] == meta:
                sentido = -1
            avance[j] += sentido
            fichas[j].goto(caminos[j][avance[j]])
        if avance[j] == meta:
            print(f"¡El jugador {j + 1} ganó la partida!")
            return
        for otro in range(n):
            if otro != j and caminos[otro][avance[otro]] == caminos[j][avance[j]]:
                print(f"  {NOMBRES[j]} captura a {NOMBRES[otro]}")
                avance[otro] = 0
                fichas[otro].goto(caminos[otro][0])
        if dado != 6:
            j = (j + 1) % n


if __name__ == "__main__":
    main()
