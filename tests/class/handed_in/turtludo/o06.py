"""TurtLudo. El cuadrado central no se pisa al dar la vuelta: se dobla en diagonal."""
import random
import turtle

LADO = 40
COLORES = ["red", "blue", "yellow", "green"]
NOMBRES = ["Rojo", "Azul", "Amarillo", "Verde"]
CUARTOS = [0, 2, 1, 3]


def rotar(celda, veces):
    x, y = celda
    for _ in range(veces):
        x, y = -y, x
    return x * LADO, y * LADO


def armar_ruta(jugador):
    brazo = [(-7, 1), (-7, 0)]
    brazo += [(x, -1) for x in range(-7, -1)]
    brazo += [(-1, -y) for y in range(2, 7)]
    giro = CUARTOS[jugador]
    ruta = [rotar((-7, 2), giro)]
    for i in range(4):
        ruta += [rotar(c, giro + i) for c in brazo]
    ruta.append(rotar((-7, 1), giro))
    ruta += [rotar((x, 0), giro) for x in range(-7, 1)]
    return ruta


def poligono(lapiz, puntos, color):
    lapiz.penup()
    lapiz.goto(puntos[-1])
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    for p in puntos:
        lapiz.goto(p)
    lapiz.end_fill()


def dibujar_tablero():
    turtle.tracer(0)
    lapiz = turtle.Turtle(visible=False)
    m = LADO / 2
    poligono(lapiz, [(-310, -310), (310, -310), (310, 310), (-310, 310)], "white")
    for j in range(4):
        for i, (x, y) in enumerate(armar_ruta(j)[1:-2]):
            color = COLORES[j] if i > 53 else "white"
            poligono(lapiz, [(x-m, y-m), (x+m, y-m), (x+m, y+m), (x-m, y+m)], color)
        punta = [rotar(p, CUARTOS[j]) for p in [(-1.5, 1.5), (-1.5, -1.5), (0, 0)]]
        poligono(lapiz, punta, COLORES[j])
    turtle.tracer(1)


def pedir_jugadores():
    while True:
        try:
            n = int(input("Cantidad de jugadores (2-4): "))
            if 2 <= n <= 4:
                return n
        except ValueError:
            pass
        print("Valor no válido.")


def partida(n):
    rutas = [armar_ruta(j) for j in range(n)]
    meta = len(rutas[0]) - 1
    pos = [0] * n
    fichas = []
    for j in range(n):
        f = turtle.Turtle("circle")
        f.color("black", COLORES[j])
        f.penup()
        f.goto(rutas[j][0])
        fichas.append(f)
    j = 0
    while True:
        while input(f"{NOMBRES[j]} (jugador {j + 1}), 'l' para lanzar: ").lower() != "l":
            print("No entendí.")
        dado = random.randint(1, 6)
        print(f"El dado muestra {dado}.")
        sentido = 1
        for _ in range(dado):
            if pos[j] == meta:
                sentido = -1
            pos[j] += sentido
            fichas[j].goto(rutas[j][pos[j]])
        if pos[j] == meta:
            return j
        for otro in range(n):
            if otro != j and rutas[otro][pos[otro]] == rutas[j][pos[j]]:
                print(f"{NOMBRES[otro]} regresa a su base.")
                pos[otro] = 0
                fichas[otro].goto(rutas[otro][0])
        if dado != 6:
            j = (j + 1) % n


def main():
    otra = "s"
    while otra == "s":
        turtle.clearscreen()
        dibujar_tablero()
        g = partida(pedir_jugadores())
        print(f"Ganador: jugador {g + 1} ({NOMBRES[g]})")
        otra = input("¿Revancha? (s/n): ").strip().lower()


if __name__ == "__main__":
    main()
