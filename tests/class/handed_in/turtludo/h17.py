import turtle
import random

NOMBRE = ["Frutilla", "Arandano", "Platano", "Kiwi"]
COLOR = ["red", "blue", "yellow", "green"]
SALIDA = [[-280, 80], [280, -80], [-80, -280], [80, 280]]
RUMBOS = [270] * 3 + [0] * 6 + [270] * 6 + [0] * 2 + [90] * 6 + [0] * 6 + [90] * 2
RUMBOS += [180] * 6 + [90] * 6 + [180] * 2 + [270] * 6 + [180] * 5 + [270] + [0] * 6
GIRO = [0, 180, 90, 270]

def tablero():
    p = turtle.Pen()
    p.speed(0)
    for q in range(4):
        p.up()
        p.home()
        p.seth(180 + GIRO[q])
        p.down()
        p.pen(pencolor=COLOR[q], pensize=20)
        p.fd(240)
    p.pen(pencolor="black", pensize=1)
    for v in range(-300, 301, 40):
        tope = 300 if -60 <= v <= 60 else 60
        p.up(); p.goto(v, tope); p.down(); p.goto(v, -tope)
        p.up(); p.goto(tope, v); p.down(); p.goto(-tope, v)
    p.ht()

def avanzar(cuanto):
    while cuanto > 0 and pasos[i] < 63:
        fruta[i].seth(RUMBOS[pasos[i]] + GIRO[i])
        fruta[i].fd(40)
        pasos[i] += 1
        cuanto -= 1
    fruta[i].bk(40 * cuanto)
    pasos[i] -= cuanto

tablero()
print("LUDO FRUTAL")
for q in range(4):
    print("  jugador", q + 1, "=", NOMBRE[q])
total = 0
while total < 2 or total > 4:
    total = int(input("Cuantas frutas juegan? (2 a 4) "))
fruta = []
pasos = []
for q in range(total):
    fruta += [turtle.Pen()]
    pasos += [0]
    fruta[q].up()
    fruta[q].shape("circle")
    fruta[q].color("black", COLOR[q])
    fruta[q].goto(SALIDA[q][0], SALIDA[q][1])

i = 0
while True:
    r = ""
    while r != "l":
        r = input("Turno de " + NOMBRE[i] + " (jugador " + str(i + 1) + "), pon l: ")
    dado = random.randint(1, 6)
    print(NOMBRE[i], "saca", dado)
    avanzar(dado)
    if pasos[i] == 63:
        print("Gana", NOMBRE[i], "o sea el jugador", i + 1)
        break
    aplastadas = [q for q in range(total) if q != i and fruta[q].distance(fruta[i]) < 10]
    if dado == 6:
        print("Seis, de nuevo")
        for q in aplastadas:
            print(NOMBRE[q], "quedo hecha jugo, vuelve a la salida")
            fruta[q].goto(SALIDA[q][0], SALIDA[q][1])
            pasos[q] = 0
    else:
        for i in aplastadas:
            print(NOMBRE[i], "quedo hecha jugo, vuelve a la salida")
            fruta[i].goto(SALIDA[i][0], SALIDA[i][1])
            pasos[i] = 0
        i = (i + 1) % total
turtle.mainloop()
