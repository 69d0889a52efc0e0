import turtle
import random

cx = [-280] * 4 + list(range(-240, 0, 40)) + [-40] * 6 + [0, 40] + [40] * 6 + list(range(80, 320, 40))
cy = [80, 40, 0, -40] + [-40] * 6 + list(range(-80, -320, -40)) + [-280] * 2 + list(range(-240, 0, 40)) + [-40] * 6
for i in range(2, 29):
    cx.append(-cx[i])
    cy.append(-cy[i])
for i in range(-240, 40, 40):
    cx.append(i)
    cy.append(0)

def ubicacion(jugador, c):
    if jugador == 0:
        return cx[c], cy[c]
    elif jugador == 1:
        return -cx[c], -cy[c]
    elif jugador == 2:
        return -cy[c], cx[c]
    else:
        return cy[c], -cx[c]

colores = ["red", "blue", "yellow", "green"]
maestro = turtle.Turtle()
maestro.speed(0)
maestro.shape("square")
maestro.shapesize(2, 2)
maestro.up()
for j in range(4):
    for c in range(1, 63):
        if c < 15 or c > 56:
            maestro.color("black", "white")
            if c > 56:
                maestro.color("black", colores[j])
            maestro.goto(ubicacion(j, c))
            maestro.stamp()
maestro.ht()

seguir = input("Desea jugar TurtLudo? si/no: ")
if seguir.lower() == "no":
    print("bueno, adios")
else:
    num = int(input("Perfecto, de a cuantos? "))
    while num < 2 or num > 4:
        num = int(input("Tiene que ser de 2 a 4, de a cuantos? "))
    peones = []
    casillas = []
    for j in range(num):
        p = turtle.Turtle()
        p.shape("turtle")
        p.color("black", colores[j])
        p.up()
        p.goto(ubicacion(j, 0))
        peones.append(p)
        casillas.append(0)
    j = 0
    hay_ganador = 0
    while hay_ganador == 0:
        boton = input("Jugador nro " + str(j + 1) + " presiona l para tu dado ")
        if boton == "l":
            dado = random.randint(1, 6)
            print("Te salio el", dado, "!")
            for i in range(dado):
                casillas[j] = casillas[j] + 1
                peones[j].goto(ubicacion(j, casillas[j]))
            if casillas[j] > 63:
                casillas[j] = 63 - (casillas[j] - 63)
                peones[j].goto(ubicacion(j, casillas[j]))
            for i in range(num):
                if i != j and ubicacion(i, casillas[i]) == ubicacion(j, casillas[j]):
                    print("Oh no! el nro", i + 1, "regresa")
                    casillas[i] = 0
                    peones[i].goto(ubicacion(i, 0))
            if casillas[j] == 63:
                hay_ganador = j + 1
            if dado != 6:
                j = (j + 1) % num
    print("El jugador nro", hay_ganador, "gano el juego")
