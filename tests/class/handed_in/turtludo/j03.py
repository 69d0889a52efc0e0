"""Tarea 1 - TurtLudo"""
import random
import turtle

LADO = 40
COLORES = ["red", "blue", "yellow", "green"]
NOMBRES = ["Rojo", "Azul", "Amarillo", "Verde"]
GIROS = [0, 2, 1, 3]
TRAMOS = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
          (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 6)]


def girar(x, y, veces):
    for _ in range(veces):
        x, y = -y, x
    return x * LADO, y * LADO


def crear_ruta(giro):
    """Casillas desde la partida hasta la punta de la flecha."""
    x, y = -7, 2
    ruta = [girar(x, y, giro)]
    for dx, dy, largo in TRAMOS:
        for _ in range(largo):
            x += dx
            y += dy
            ruta.append(girar(x, y, giro))
    return ruta


def poligono(t, puntos, color):
    t.penup()
    t.goto(puntos[-1])
    t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    for punto in puntos:
        t.goto(punto)
    t.end_fill()


def celda(t, centro, color, m=LADO / 2):
    x, y = centro
    poligono(t, [(x - m, y - m), (x + m, y - m), (x + m, y + m), (x - m, y + m)], color)


def dibujar_tablero(rutas):
    turtle.tracer(0)
    t = turtle.Turtle(visible=False)
    celda(t, (0, 0), "white", 310)
    for centro in rutas[0][1:57]:
        celda(t, centro, "white")
    for ruta, color, giro in zip(rutas, COLORES, GIROS):
        for centro in [ruta[0]] + ruta[59:-1]:
            celda(t, centro, color)
        poligono(t, [(0, 0), girar(-1.5, 1, giro), girar(-1.5, -1, giro)], color)
    turtle.tracer(1)


def pedir_jugadores():
    while True:
        texto = input("Cantidad de jugadores (2-4): ").strip()
        if texto in ("2", "3", "4"):
            return int(texto)
        print("Cantidad inválida.")


def main():
    rutas = [crear_ruta(g) for g in GIROS]
    meta = len(rutas[0]) - 1
    dibujar_tablero(rutas)
    n = pedir_jugadores()
    fichas = []
    for i in range(n):
        ficha = turtle.Turtle(shape="circle")
        ficha.color("black", COLORES[i])
        ficha.penup()
        ficha.goto(rutas[i][0])
        fichas.append(ficha)
    avance = [0] * n
    j = 0
    while True:
        while input(f"Jugador {j + 1} ({NOMBRES[j]}), escriba l para lanzar: ").lower() != "l":
            pass
        dado = random.randint(1, 6)
        print(f"Obtuvo un {dado}.")
        for p in range(avance[j] + 1, avance[j] + dado + 1):
            avance[j] = meta - abs(meta - p)
            fichas[j].goto(rutas[j][avance[j]])
        if avance[j] == meta:
            print(f"¡El jugador {j + 1} ganó la partida!")
            return
        for otro in range(n):
            if otro != j and rutas[otro][avance[otro]] == rutas[j][avance[j]]:
                print(f"La ficha del jugador {otro + 1} regresa a su partida.")
                avance[otro] = 0
                fichas[otro].goto(rutas[otro][0])
        if dado != 6:
            j = (j + 1) % n


main()
