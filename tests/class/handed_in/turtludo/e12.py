import turtle
import random

def celda(t, x, y, relleno):
    t.pu()
    t.setpos(x - 20, y - 20)
    t.pd()
    t.fillcolor(relleno)
    t.begin_fill()
    t.setx(x + 20)
    t.sety(y + 20)
    t.setx(x - 20)
    t.sety(y - 20)
    t.end_fill()

def crear_anillo():
    a = [(-280, 40), (-280, 0)]
    a += [(x, -40) for x in range(-280, -40, 40)]
    a += [(-40, y) for y in range(-40, -320, -40)]
    a += [(0, -280)]
    a += [(40, y) for y in range(-280, -40, 40)]
    a += [(x, -40) for x in range(40, 280, 40)]
    return a + [(-x, -y) for (x, y) in a]

def main():
    anillo = crear_anillo()
    rutas = {
        1: [(-280, 80)] + anillo + [(x, 0) for x in range(-240, 1, 40)],
        2: [(280, -80)] + anillo[28:] + anillo[:28] + [(x, 0) for x in range(240, -1, -40)],
        3: [(-80, -280)] + anillo[14:] + anillo[:14] + [(0, y) for y in range(-240, 1, 40)],
        4: [(80, 280)] + anillo[42:] + anillo[:42] + [(0, y) for y in range(240, -1, -40)]}
    tono = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
    t = turtle.Turtle(visible=False)
    t.speed(0)
    for x, y in anillo:
        celda(t, x, y, "white")
    for j in rutas:
        for x, y in rutas[j][57:-1]:
            celda(t, x, y, tono[j])

    cantidad = int(input("Por favor ingrese el numero de jugadores: "))
    while cantidad <= 1 or cantidad >= 5:
        print("Lo sentimos, ese numero no es valido.")
        cantidad = int(input("Por favor ingrese el numero de jugadores: "))
    ficha = {}
    indice = {}
    for j in range(1, cantidad + 1):
        ficha[j] = turtle.Turtle()
        ficha[j].shape("circle")
        ficha[j].fillcolor(tono[j])
        ficha[j].pu()
        ficha[j].setpos(rutas[j][0])
        indice[j] = 0

    turno = 1
    jugando = True
    while jugando:
        print()
        print("Es el turno del jugador", turno)
        while input("Por favor presione l: ").upper() != "L":
            print("Tecla incorrecta.")
        numero = random.randint(1, 6)
        print("Usted ha obtenido un", numero)
        atras = False
        for paso in range(numero):
            if indice[turno] == 63:
                atras = True
            if atras:
                indice[turno] -= 1
            else:
                indice[turno] += 1
            ficha[turno].setpos(rutas[turno][indice[turno]])
        for j in ficha:
            if j != turno and ficha[j].pos() == ficha[turno].pos():
                print("El jugador", j, "ha sido devuelto a la partida.")
                indice[j] = 0
                ficha[j].setpos(rutas[j][0])
        if indice[turno] == 63:
            jugando = False
        if numero != 6:
            turno = turno % cantidad + 1
    print("Ha ganado el jugador", turno, ". Gracias por jugar.")

main()
