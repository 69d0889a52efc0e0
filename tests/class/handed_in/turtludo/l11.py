# Usamos numeros complejos (los vimos en mate): multiplicar por 1j gira 90 grados,
# asi que basta con un solo camino. Las fichas son timbres de una sola tortuga.
import turtle
import random

GIRO = (1, -1, 1j, -1j)
TINTA = ("red", "blue", "yellow", "green")
cuarto = [-1j, -1j] + [1] * 6 + [-1j] * 6
saltos = [-1j] + [s * 1j ** k for k in range(4) for s in cuarto] + [-1j] + [1] * 7
Z = [-7 + 2j]
for s in saltos:
    Z.append(Z[-1] + s)
META = len(Z) - 1

t = turtle.Turtle()
t.hideturtle()
t.speed(0)
t.penup()


def ir(z):
    t.goto(40 * z.real, 40 * z.imag)


def celda(z, relleno):
    ir(z + 0.5 + 0.5j)
    t.color("black", relleno)
    t.pendown()
    t.begin_fill()
    for k in range(1, 5):
        ir(z + (0.5 + 0.5j) * 1j ** k)
    t.end_fill()
    t.penup()


def timbrar(j, k):
    if timbre[j] is not None:
        t.clearstamp(timbre[j])
    indice[j] = k
    ir(Z[k] * GIRO[j])
    t.color("black", TINTA[j])
    timbre[j] = t.stamp()


for z in Z[1:57]:
    celda(z, "white")
for j in range(4):
    for z in [Z[0]] + Z[59:META]:
        celda(z * GIRO[j], TINTA[j])

n = 0
while not 2 <= n <= 4:
    try:
        n = int(input("Jugadores (entre 2 y 4) = "))
    except ValueError:
        print("eso no es un entero")
t.shape("circle")
timbre = [None] * n
indice = [0] * n
for j in range(n):
    timbrar(j, 0)

j = 0
while indice[j] != META:
    if input("Jugador %d, lanza con 'l' = " % (j + 1)).strip() == "l":
        d = int(random.random() * 6) + 1
        print("Resultado del dado =", d)
        desde = indice[j]
        for k in range(1, d + 1):
            timbrar(j, min(desde + k, 2 * META - desde - k))
        for i in range(n):
            if i != j and abs(Z[indice[i]] * GIRO[i] - Z[indice[j]] * GIRO[j]) < 0.1:
                print("Captura!")
                timbrar(i, 0)
        if d != 6 and indice[j] != META:
            j = (j + 1) % n
print("Vence el jugador", j + 1, "- Q.E.D.")
