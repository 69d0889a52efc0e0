import turtle
import random

ventana = turtle.Screen()
ventana.title("ludo")
ventana.tracer(0)
d = turtle.Turtle()
d.hideturtle()
for fila in range(-7, 8):
    for col in range(-7, 8):
        if abs(fila) < 2 or abs(col) < 2:
            c = "white"
            if fila == 0 and -7 < col < 0: c = "red"
            if fila == 0 and 0 < col < 7: c = "blue"
            if col == 0 and -7 < fila < 0: c = "yellow"
            if col == 0 and 0 < fila < 7: c = "green"
            d.pu()
            d.setpos(col * 40 - 20, fila * 40 - 20)
            d.pd()
            d.fillcolor(c)
            d.begin_fill()
            for lado in range(4):
                d.fd(40)
                d.lt(90)
            d.end_fill()
ventana.tracer(1)

# A avanza, I avanza y dobla a la izquierda, D avanza y dobla a la derecha
MAPA = "AAI" + "AAAAADAAAAAIAI" * 3 + "AAAAADAAAAII" + "AAAAAA"
BASE = [(-280, 80, 270, "red"), (280, -80, 90, "blue"), (-80, -280, 0, "yellow"), (80, 280, 180, "green")]

def a_la_base(i):
    tortugas[i].setpos(BASE[i][0], BASE[i][1])
    tortugas[i].seth(BASE[i][2])
    cuenta[i] = 0

def caminar(i, veces):
    for v in range(veces):
        tortugas[i].fd(40)
        if MAPA[cuenta[i]] == "I":
            tortugas[i].lt(90)
        elif MAPA[cuenta[i]] == "D":
            tortugas[i].rt(90)
        cuenta[i] += 1

total = int(input("Jugadores: "))
while not (total >= 2 and total <= 4):
    print("ERROR")
    total = int(input("Jugadores: "))
tortugas = []
cuenta = [0, 0, 0, 0]
for i in range(total):
    tortugas.append(turtle.Turtle("turtle"))
    tortugas[i].color("black", BASE[i][3])
    tortugas[i].pu()
    a_la_base(i)

i = 0
jugando = True
while jugando:
    print("------ Turno", i + 1, "------")
    if input("Lanzar (l): ") == "l":
        num = random.randrange(1, 7)
        print("Numero:", num)
        if cuenta[i] + num <= len(MAPA):
            caminar(i, num)
        else:
            print("Necesitas el numero justo")
        for e in range(total):
            if e != i and tortugas[e].distance(tortugas[i]) < 1:
                a_la_base(e)
                print("Jugador", e + 1, "reinicia")
        if cuenta[i] == len(MAPA):
            print("Ganador: jugador", i + 1)
            jugando = False
        elif num != 6:
            i += 1
            if i == total:
                i = 0
