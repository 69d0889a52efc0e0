import itertools
import random
import time
import turtle

TAM = 44
JUGADORES = [("rojo", "red"), ("azul", "blue"), ("amarillo", "yellow"), ("verde", "green")]
CARAS = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"], 3: ["o    ", "  o  ", "    o"],
         4: ["o   o", "     ", "o   o"], 5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}


def cuarto_de_giro(celdas):
    return [(-b, a) for a, b in celdas]


def circuitos():
    celda = (-7, 2)
    rojo = [celda]
    for orden in "S3 E6 S6 E2 N6 E6 N2 O6 N6 O2 S6 O5 S1 E6".split():
        da, db = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "O": (-1, 0)}[orden[0]]
        for _ in range(int(orden[1])):
            celda = (celda[0] + da, celda[1] + db)
            rojo.append(celda)
    amarillo = cuarto_de_giro(rojo)
    azul = cuarto_de_giro(amarillo)
    return [rojo, azul, amarillo, cuarto_de_giro(azul)]


def ir(tortuga, a, b):
    tortuga.goto(a * TAM, b * TAM)


def construir_tablero(vias):
    obrero = turtle.Turtle()
    obrero.hideturtle()
    obrero.speed(0)
    for a, b in vias[0][1:57]:
        obrero.up()
        ir(obrero, a - 0.5, b - 0.5)
        obrero.down()
        for _ in range(4):
            obrero.forward(TAM)
            obrero.left(90)
    for via, (_, ingles) in zip(vias, JUGADORES):
        a, b = via[-2]
        obrero.up()
        obrero.color(ingles)
        ir(obrero, *via[57])
        obrero.down()
        obrero.pensize(16)
        ir(obrero, a * 0.6, b * 0.6)
        obrero.pensize(1)
        obrero.begin_fill()
        ir(obrero, a * 0.6 + b / 2, b * 0.6 + a / 2)
        ir(obrero, 0, 0)
        ir(obrero, a * 0.6 - b / 2, b * 0.6 - a / 2)
        obrero.end_fill()


def marcar(marcador, celda, ingles):
    marcador.clear()
    ir(marcador, *celda)
    marcador.dot(30, "black")
    marcador.dot(25, ingles)


def tirar_dado(numero):
    while input(f"\nJugador {numero} ({JUGADORES[numero - 1][0]}), es tu momento. Teclea l: ").lower() != "l":
        print("Ups, solo vale la ele.")
    valor = 1 + int(random.random() * 6)
    print("+-------+")
    for renglon in CARAS[valor]:
        print("|", renglon, "|")
    print("+-------+  Cayó", valor)
    return valor


def principal():
    turtle.setup(720, 720)
    vias = circuitos()
    construir_tablero(vias)
    while True:
        try:
            cuantos = int(input("¿Cuántos amigos van a jugar (contándote a ti)? "))
            if cuantos < 2 or cuantos > 4:
                raise ValueError
            break
        except ValueError:
            print("Necesito un entero del 2 al 4, porfa.")

    marcadores = []
    for i in range(cuantos):
        m = turtle.Turtle(visible=False)
        m.up()
        m.speed(0)
        marcar(m, vias[i][0], JUGADORES[i][1])
        marcadores.append(m)
    progreso = [0] * cuantos

    for i in itertools.cycle(range(cuantos)):
        while True:
            valor = tirar_dado(i + 1)
            salida = progreso[i]
            for k in range(1, valor + 1):
                progreso[i] = min(salida + k, 126 - salida - k)
                marcar(marcadores[i], vias[i][progreso[i]], JUGADORES[i][1])
                time.sleep(0.2)
            if progreso[i] == 63:
                print(f"\n¡Tenemos campeón! Es el jugador {i + 1}, color {JUGADORES[i][0]}.")
                return
            for o in range(cuantos):
                if o != i and vias[o][progreso[o]] == vias[i][progreso[i]]:
                    progreso[o] = 0
                    marcar(marcadores[o], vias[o][0], JUGADORES[o][1])
                    print(f"¡Ñam! El {JUGADORES[o][0]} se regresa a su casita.")
            if valor != 6:
                break
            print("¡Qué suerte, vas otra vez!")


principal()
input("Presiona Enter para cerrar")
