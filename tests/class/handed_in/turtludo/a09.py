# Juego TurtLudo
import turtle
from random import randint

# Coordenadas del contorno de la cruz
X = [-280] * 2 + list(range(-280, -40, 40)) + [-40] * 7 + [0] + [40] * 6 + list(range(40, 280, 40)) \
    + [280] * 2 + list(range(280, 40, -40)) + [40] * 7 + [0] + [-40] * 6 + list(range(-40, -280, -40))
Y = [40, 0] + [-40] * 6 + list(range(-40, -280, -40)) + [-280] * 2 + list(range(-280, -40, 40)) + [-40] * 7 \
    + [0] + [40] * 6 + list(range(40, 280, 40)) + [280] * 2 + list(range(280, 40, -40)) + [40] * 6
contorno = list(zip(X, Y))

caminoRojo = [(-280, 80)] + contorno + [(v, 0) for v in range(-240, 1, 40)]
caminoAzul = [(280, -80)] + contorno[28:] + contorno[:28] + [(v, 0) for v in range(240, -1, -40)]
caminoAmarillo = [(-80, -280)] + contorno[14:] + contorno[:14] + [(0, v) for v in range(-240, 1, 40)]
caminoVerde = [(80, 280)] + contorno[42:] + contorno[:42] + [(0, v) for v in range(240, -1, -40)]
listaCaminos = [caminoRojo, caminoAzul, caminoAmarillo, caminoVerde]
listaColores = ["red", "blue", "yellow", "green"]
ultima = len(caminoRojo) - 1


def dibujarTablero():
    pincel = turtle.Turtle()
    pincel.speed("fastest")
    for (x, y) in contorno:
        pincel.penup()
        pincel.setposition(x - 20, y + 20)
        pincel.pendown()
        for lado in range(4):
            pincel.forward(40)
            pincel.right(90)
    pincel.shape("triangle")
    for i in range(4):
        pincel.penup()
        pincel.color(listaColores[i])
        pincel.setposition(listaCaminos[i][57])
        pincel.setheading(pincel.towards(0, 0))
        pincel.pendown()
        pincel.width(12)
        pincel.forward(225)
        pincel.stamp()
    pincel.hideturtle()


def crearFicha(i):
    nueva = turtle.Turtle()
    nueva.shape("turtle")
    nueva.pencolor("black")
    nueva.fillcolor(listaColores[i])
    nueva.penup()
    nueva.setposition(listaCaminos[i][0])
    return nueva


def moverFicha(i, numero):
    if posiciones[i] + numero > ultima:
        print("Necesitas el numero justo para entrar.")
        return
    for paso in range(numero):
        posiciones[i] = posiciones[i] + 1
        listaFichas[i].setposition(listaCaminos[i][posiciones[i]])


def revisarChoque(i):
    for otro in range(cantidad):
        if otro != i and listaFichas[otro].position() == listaFichas[i].position():
            posiciones[otro] = 0
            listaFichas[otro].setposition(listaCaminos[otro][0])
            print("Choque! El jugador", otro + 1, "empieza otra vez.")


respuesta = input("Desea jugar TurtLudo? (Si/No): ")
if respuesta.strip().lower() in ["si", "sí", "s"]:
    dibujarTablero()
    cantidad = int(input("Indique cuantos jugadores son: "))
    while not (cantidad >= 2 and cantidad <= 4):
        print("Solo se aceptan entre 2 y 4 jugadores.")
        cantidad = int(input("Indique cuantos jugadores son: "))
    listaFichas = [crearFicha(i) for i in range(cantidad)]
    posiciones = [0, 0, 0, 0]
    turnoActual = 0
    hayGanador = False
    while hayGanador == False:
        print("")
        print("== JUGADOR", turnoActual + 1, "==")
        tecla = input("Escriba l para tirar el dado: ")
        if tecla == "l":
            numero = randint(1, 6)
            print("Resultado del dado:", numero)
            moverFicha(turnoActual, numero)
            revisarChoque(turnoActual)
            if posiciones[turnoActual] == ultima:
                hayGanador = True
                print("El jugador", turnoActual + 1, "ha ganado la partida.")
            elif numero != 6:
                turnoActual = turnoActual + 1
                if turnoActual == cantidad:
                    turnoActual = 0
        else:
            print("Tecla equivocada.")
else:
    print("Hasta pronto.")
