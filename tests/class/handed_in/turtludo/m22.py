# Tarea 1 - TurtLudo
# Supuesto: la meta de cada color es la ultima casilla de su flecha.
from turtle import Screen, Turtle
from random import randint

PASO = 32
META = 64
DATOS = (("Rojo", "red", 0), ("Azul", "blue", 2), ("Amarillo", "yellow", 1), ("Verde", "green", 3))


def girar(x, y, veces):
    for _ in range(veces % 4):
        x, y = -y, x
    return x * PASO, y * PASO


def coordenada(n, giro):
    if n == 0:
        return girar(-7, 2, giro)
    if n > 58:
        return girar(n - 65, 0, giro)
    brazo, resto = divmod(n - 1, 14)
    if resto < 3:
        return girar(-7, 1 - resto, giro + brazo)
    if resto < 9:
        return girar(resto - 9, -1, giro + brazo)
    return girar(-1, 7 - resto, giro + brazo)


def dibujar_tablero(pantalla):
    pantalla.tracer(0)
    lapiz = Turtle(visible=False)
    for _, color, giro in DATOS:
        for n in [*range(15), *range(59, META + 1)]:
            x, y = coordenada(n, giro)
            lapiz.penup()
            lapiz.goto(x - PASO // 2, y - PASO // 2)
            lapiz.pendown()
            lapiz.fillcolor("white" if 1 <= n <= 14 else color)
            lapiz.begin_fill()
            for _ in range(4):
                lapiz.forward(PASO)
                lapiz.left(90)
            lapiz.end_fill()
    pantalla.tracer(1)


def leer_cantidad():
    while True:
        try:
            n = int(input("Ingrese la cantidad de jugadores (2 a 4): "))
            if 2 <= n <= 4:
                return n
        except ValueError:
            pass
        print("Entrada incorrecta.")


def estampar(jugador, n):
    jugador["n"] = n
    jugador["sello"].clearstamps()
    jugador["sello"].goto(coordenada(n, jugador["giro"]))
    jugador["sello"].stamp()


def turno(jugador, jugadores):
    """Juega un turno entero y dice si el jugador gano."""
    dado = 6
    while dado == 6:
        while input(f"Turno de {jugador['nombre']}. Escriba l: ").strip().lower() != "l":
            print("Debe escribir l.")
        dado = randint(1, 6)
        print(f"{jugador['nombre']} lanzó un {dado}.")
        adelante = min(dado, META - jugador["n"])
        for cambio in [1] * adelante + [-1] * (dado - adelante):
            estampar(jugador, jugador["n"] + cambio)
        for otro in jugadores:
            if otro is not jugador and otro["sello"].pos() == jugador["sello"].pos():
                print(f"{otro['nombre']} vuelve a la partida.")
                estampar(otro, 0)
        if jugador["n"] == META:
            return True
    return False


def jugar():
    jugadores = []
    for nombre, color, giro in DATOS[:leer_cantidad()]:
        sello = Turtle(shape="circle", visible=False)
        sello.penup()
        sello.color("black", color)
        jugadores.append({"nombre": nombre, "giro": giro, "sello": sello})
        estampar(jugadores[-1], 0)
    i = 0
    while not turno(jugadores[i], jugadores):
        i = (i + 1) % len(jugadores)
    print(f"El jugador {i + 1} ({jugadores[i]['nombre']}) ganó la partida.")
    return jugadores


def main():
    dibujar_tablero(Screen())
    while True:
        usados = jugar()
        if input("¿Jugar de nuevo? (s/n): ").strip().lower() != "s":
            break
        for jugador in usados:
            jugador["sello"].clearstamps()


if __name__ == "__main__":
    main()
