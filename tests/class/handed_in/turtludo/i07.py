# TurtLudo en consola (no pudimos instalar tkinter)
# El tablero se imprime con letras y abajo van las coordenadas de cada ficha.
from random import randrange

EQUIPOS = ("Rojo", "Azul", "Amarillo", "Verde")
DESFASE = (0, 28, 14, 42)
BASES = ((-280, 80), (280, -80), (-80, -280), (80, 280))
FINAL = 65
LADO_X = (-7, -7, -7, -6, -5, -4, -3, -2, -1, -1, -1, -1, -1, -1)
LADO_Y = (1, 0, -1, -1, -1, -1, -1, -1, -1, -2, -3, -4, -5, -6)


def del_borde(n):
    lado, i = divmod(n % 56, 14)
    a, b = LADO_X[i] * 40, LADO_Y[i] * 40
    return ((a, b), (-b, a), (-a, -b), (b, -a))[lado]


def donde(quien, recorrido):
    if recorrido == 0:
        return BASES[quien]
    if recorrido <= 58:
        return del_borde(DESFASE[quien] + recorrido - 1)
    a, b = del_borde(DESFASE[quien] + 1)
    return a * (FINAL - recorrido) // 7, b * (FINAL - recorrido) // 7


def mostrar(estado):
    ocupadas = {donde(q, r): "RZMV"[q] for q, r in enumerate(estado)}
    for y in range(280, -281, -40):
        renglon = ""
        for x in range(-280, 281, 40):
            if (x, y) in ocupadas:
                renglon += ocupadas[x, y]
            elif x == y == 0:
                renglon += "*"
            elif min(abs(x), abs(y)) <= 40:
                renglon += "."
            else:
                renglon += " "
            renglon += " "
        print(renglon.rstrip())
    for q, r in enumerate(estado):
        print("{}: {}".format(EQUIPOS[q], donde(q, r)))


def partida(cuantos):
    estado = [0] * cuantos
    mostrar(estado)
    quien = 0
    while True:
        if input("Juega el jugador {} ({}). Letra l para el dado: ".format(quien + 1, EQUIPOS[quien])) != "l":
            continue
        valor = randrange(6) + 1
        print("Dado =", valor)
        estado[quien] += valor
        sobra = estado[quien] - FINAL
        if sobra > 0:
            estado[quien] = FINAL - sobra
            print("Rebota en la meta")
        for q in range(cuantos):
            if q != quien and donde(q, estado[q]) == donde(quien, estado[quien]):
                estado[q] = 0
                print(EQUIPOS[q], "vuelve a la partida")
        mostrar(estado)
        if estado[quien] == FINAL:
            return quien + 1
        if valor != 6:
            quien = (quien + 1) % cuantos


respuesta = input("Cantidad de jugadores: ").strip()
while respuesta not in ["2", "3", "4"]:
    print("Se juega de a 2, 3 o 4.")
    respuesta = input("Cantidad de jugadores: ").strip()
print("GANADOR: jugador", partida(int(respuesta)))
