import turtle
import random

L = 30
tonos = ("red", "blue", "yellow", "green")
rumbo = (270, 90, 0, 180)
casa = ((-7 * L, 2 * L), (7 * L, -2 * L), (-2 * L, -7 * L), (2 * L, 7 * L))
izquierda = (3, 15, 17, 29, 31, 43, 45, 56, 57)
derecha = (9, 23, 37, 51)

def fondo():
    p = turtle.Turtle()
    p.speed(0)
    p.ht()
    for b in range(4):
        for fila in (-1, 0, 1):
            for c in range(1, 8):
                p.pu()
                p.home()
                p.seth(rumbo[b] - 90)
                p.fd(c * L - L / 2)
                p.lt(90)
                p.fd(fila * L + L / 2)
                p.pd()
                p.fillcolor(tonos[b] if fila == 0 and c < 7 else "white")
                p.begin_fill()
                for _ in range(4):
                    p.rt(90)
                    p.fd(L)
                p.end_fill()

def a_casa(i):
    T[i].goto(casa[i])
    T[i].seth(rumbo[i])
    P[i] = 0

def andar(i, cuanto):
    sobra = max(0, P[i] + cuanto - 63)
    for _ in range(cuanto - sobra):
        T[i].fd(L)
        P[i] += 1
        if P[i] in izquierda:
            T[i].lt(90)
        if P[i] in derecha:
            T[i].rt(90)
    if sobra:
        T[i].bk(L * sobra)
        P[i] -= sobra

fondo()
if input("Quieres leer las reglas? (Si/No) ").lower() in ("si", "s"):
    print("Da la vuelta, sube por tu flecha y cae justo al medio.")
    print("Con el seis tiras otra vez y si te pisan partes de cero.")
q = ""
while len(q) != 1 or q not in "234":
    q = input("Participantes [2/3/4]: ")
q = int(q)
T = [turtle.Turtle("turtle") for i in range(q)]
P = [0] * q
for i in range(q):
    T[i].pu()
    T[i].fillcolor(tonos[i])
    a_casa(i)

i = 0
ronda = 1
print("---- ronda 1 ----")
while P[i] != 63:
    while input(f"#{i + 1} lanza (l): ").strip() != "l":
        pass
    caras = [1, 2, 3, 4, 5, 6]
    random.shuffle(caras)
    d = caras[0]
    print("[" + "o" * d + " " * (6 - d) + "]", d)
    andar(i, d)
    for k in range(q):
        if k != i and T[k].distance(T[i]) < L / 2:
            print(f"#{k + 1} a la base")
            a_casa(k)
    if d != 6 and P[i] != 63:
        i += 1
        if i == q:
            i = 0
            ronda += 1
            print("---- ronda", ronda, "----")
print(f"El jugador {i + 1} se lleva la victoria")
