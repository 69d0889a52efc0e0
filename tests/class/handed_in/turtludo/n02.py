"""TurtLudo - Tarea 1"""
import turtle
from random import randint

LADO = 40
COLORES = ["red", "blue", "yellow", "green"]
NOMBRES = ["Rojo", "Azul", "Amarillo", "Verde"]
GIROS = [0, 2, 1, 3]


def girar(punto, veces):
    x, y = punto
    for _ in range(veces):
        x, y = -y, x
    return (x, y)


def armar_camino(jugador):
    brazo = [(-7, 1), (-7, 0)]
    brazo += [(x, -1) for x in range(-7, -1)]
    brazo += [(-1, y) for y in range(-2, -7, -1)]
    camino = [(-7, 2)]
    for g in range(4):
        camino += [girar(p, g) for p in brazo]
    camino += [(-7, 1)] + [(x, 0) for x in range(-7, 1)]
    return [girar((x * LADO, y * LADO), GIROS[jugador]) for x, y in camino]


def casilla(t, punto, color):
    t.up()
    t.goto(punto[0] - LADO / 2, punto[1] - LADO / 2)
    t.down()
    t.fillcolor(color)
    t.begin_fill()
    for _ in range(4):
        t.forward(LADO)
        t.left(90)
    t.end_fill()


def dibujar_tablero():
    turtle.tracer(0)
    t = turtle.Turtle(visible=False)
    for p in armar_camino(0)[1:53]:
        casilla(t, p, "white")
    for j in range(4):
        camino = armar_camino(j)
        for p in [camino[0]] + camino[-7:-1]:
            casilla(t, p, COLORES[j])
    turtle.tracer(1)


def pedir_jugadores():
    while True:
        texto = input("Ingrese el número de jugadores (2-4): ")
        if texto.isdigit() and 2 <= int(texto) <= 4:
            return int(texto)
        print("Cantidad inválida.")


def main():
    dibujar_tablero()
    n = pedir_jugadores()
    caminos = [armar_camino(j) for j in range(n)]
    meta = len(caminos[0]) - 1
    avance = [0] * n
    fichas = []
    for j in range(n):
        f = turtle.Turtle("circle")
        f.color("black", COLORES[j])
        f.up()
        f.goto(caminos[j][0])
        fichas.append(f)

    while True:
        for j in range(n):
            print("\nTurno del jugador {} ({})".format(j + 1, NOMBRES[j]))
            while input("Escriba l para lanzar: ").lower() != "l":
                print("Letra incorrecta.")
            dado = randint(1, 6)
            print("Dado:", dado)
            sentido = 1
            for _ in range(dado):
                if avance[j] == meta:
                    sentido = -1
                avance[j] += sentido
                fichas[j].goto(caminos[j][avance[j]])
            if avance[j] == meta:
                print("El ganador es el jugador", j + 1)
                return
            for k in range(n):
                if k != j and caminos[k][avance[k]] == caminos[j][avance[j]]:
                    print(NOMBRES[k], "regresa a su partida")
                    avance[k] = 0
                    fichas[k].goto(caminos[k][0])
            if dado == 6:
                print("¡Seis! Juega otra vez")
                j = j - 1


main()
turtle.done()
