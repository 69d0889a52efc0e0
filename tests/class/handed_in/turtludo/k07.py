# Usamos casillas de 30 porque el tablero no cabia en el notebook.
# En las esquinas de adentro se pasa en diagonal, como en el ludo normal.
import turtle as tl
import random as rd

C = 30
META = 61

def celda(color, n):
    if n == 0:
        x, y, g = -7, 2, 0
    elif n >= 54:
        x, y, g = n - META, 0, 0
    else:
        g = (n - 1) // 13
        r = (n - 1) % 13
        if r < 2:
            x, y = -7, 1 - r
        elif r < 8:
            x, y = r - 9, -1
        else:
            x, y = -1, 6 - r
    g += {"red": 0, "yellow": 1, "blue": 2, "green": 3}[color]
    while g > 0:
        x, y = -y, x
        g -= 1
    return (x * C, y * C)

def caja(p, relleno):
    tl.penup()
    tl.goto(p[0] - 15, p[1] - 15)
    tl.pendown()
    tl.fillcolor(relleno)
    tl.begin_fill()
    tl.goto(p[0] + 15, p[1] - 15)
    tl.goto(p[0] + 15, p[1] + 15)
    tl.goto(p[0] - 15, p[1] + 15)
    tl.goto(p[0] - 15, p[1] - 15)
    tl.end_fill()

def jugada(color, numero):
    "devuelve True si gana"
    while input("J" + str(numero) + " > l para lanzar: ").strip() != "l":
        print("esa no es la l")
    d = rd.choice([1, 2, 3, 4, 5, 6])
    print("J" + str(numero), "saca", d)
    for n in range(donde[color] + 1, donde[color] + d + 1):
        donde[color] = min(n, 2 * META - n)
        ficha[color].goto(celda(color, donde[color]))
    for c in ficha:
        if c != color and celda(c, donde[c]) == celda(color, donde[color]):
            donde[c] = 0
            ficha[c].goto(celda(c, 0))
            print("Ficha comida!")
    if donde[color] == META:
        return True
    return d == 6 and jugada(color, numero)

orden = ("red", "blue", "yellow", "green")
tl.speed(0)
tl.hideturtle()
for n in range(1, 53):
    caja(celda("red", n), "white")
for c in orden:
    for n in range(55, META):
        caja(celda(c, n), c)

k = int(input("Participantes: "))
while not (1 < k < 5):
    k = int(input("Solo 2, 3 o 4. Participantes: "))
ficha = {}
donde = {}
for c in orden[:k]:
    ficha[c] = tl.Turtle(shape="circle")
    ficha[c].fillcolor(c)
    ficha[c].penup()
    ficha[c].goto(celda(c, 0))
    donde[c] = 0
i = 0
while not jugada(orden[i], i + 1):
    i = (i + 1) % k
print("Fin del juego. Ganador: jugador", i + 1)
