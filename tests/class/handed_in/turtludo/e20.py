import turtle
import random
import sys

libre = turtle.Turtle()
libre.hideturtle()
libre.speed(0)
bases = {"Rojo": (-280, 80), "Azul": (280, -80), "Amarillo": (-80, -280), "Verde": (80, 280)}
ingles = {"Rojo": "red", "Azul": "blue", "Amarillo": "yellow", "Verde": "green"}
mira = {"Rojo": (0, -40), "Azul": (0, 40), "Amarillo": (40, 0), "Verde": (-40, 0)}
# a = avanzar, i = izquierda, d = derecha
receta = "aaai" + "aaaaaadaaaaaaiaai" * 3 + "aaaaaadaaaaaiaiaaaaaa"

def pendientes(c):
    x, y = bases[c]
    vx, vy = mira[c]
    L = []
    for letra in receta:
        if letra == "a":
            x += vx
            y += vy
            L.append((x, y))
        elif letra == "i":
            vx, vy = -vy, vx
        else:
            vx, vy = vy, -vx
    return L

def hacer_tablero():
    for c in bases:
        L = pendientes(c)
        for p in L[:14] + L[56:62]:
            libre.penup()
            libre.goto(p[0], p[1] - 20)
            libre.pendown()
            libre.fillcolor(ingles[c] if p in L[56:] else "white")
            libre.begin_fill()
            for tramo in (20, 40, 40, 40):
                libre.forward(tramo)
                libre.left(90)
            libre.forward(20)
            libre.end_fill()

def jugar():
    hacer_tablero()
    while True:
        k = input("Jugadores en la mesa: ").strip()
        if k in ["2", "3", "4"]:
            break
        print("(!) La mesa es para 2 a 4")
    orden = list(bases)[:int(k)]
    falta = {}
    mono = {}
    for c in orden:
        falta[c] = pendientes(c)
        mono[c] = turtle.Turtle("triangle")
        mono[c].fillcolor(ingles[c])
        mono[c].penup()
        mono[c].goto(bases[c])
    t = 0
    while True:
        c = orden[t % len(orden)]
        print("Quedan:", "  ".join(o + " " + str(len(falta[o])) for o in orden))
        while input("Turno de " + c + " [l]: ").lower() != "l":
            print("(!) use la letra l")
        d = random.randint(1, 6)
        print(c, "lanza y cae en", d)
        sobran = d - len(falta[c])
        for p in falta[c][:d]:
            mono[c].goto(p)
        falta[c] = falta[c][d:]
        for s in range(1, sobran + 1):
            mono[c].goto(pendientes(c)[-1 - s])
            falta[c] = pendientes(c)[-s:]
        if falta[c] == []:
            print("Fin del juego: triunfa el jugador N°", orden.index(c) + 1, c)
            sys.exit()
        for o in orden:
            if o != c and mono[o].pos() == mono[c].pos():
                print(o, "pierde todo su avance")
                falta[o] = pendientes(o)
                mono[o].goto(bases[o])
        if d != 6:
            t += 1

while True:
    print("\n  TURTLUDO\n1. Jugar\n2. Ayuda\n3. Salir")
    eleccion = input("Elija: ")
    if eleccion == "1":
        jugar()
    elif eleccion == "2":
        print("Tire con l, rodee la cruz y llegue justo al centro.")
    elif eleccion == "3":
        break
