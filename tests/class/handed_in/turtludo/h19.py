import turtle as tu
import random

bitacora = [""] * 30
nro = 0
estado = [0, 0, 0, 0]
paleta = ["red", "blue", "yellow", "green"]

def punto_rojo(p):
    if p <= 3: return -280, 80 - 40 * p
    if p <= 9: return -280 + 40 * (p - 3), -40
    if p <= 15: return -40, -40 - 40 * (p - 9)
    if p <= 17: return -40 + 40 * (p - 15), -280
    if p <= 23: return 40, -280 + 40 * (p - 17)
    if p <= 29: return 40 + 40 * (p - 23), -40
    if p <= 31: return 280, -40 + 40 * (p - 29)
    if p <= 37: return 280 - 40 * (p - 31), 40
    if p <= 43: return 40, 40 + 40 * (p - 37)
    if p <= 45: return 40 - 40 * (p - 43), 280
    if p <= 51: return -40, 280 - 40 * (p - 45)
    if p <= 56: return -40 - 40 * (p - 51), 40
    return -240 + 40 * (p - 57), 0

def punto(q, p):
    x, y = punto_rojo(p)
    return [(x, y), (-x, -y), (-y, x), (y, -x)][q]

def anotar(texto):
    global nro
    bitacora[nro] = texto
    nro = nro + 1
    print("#" + str(nro), texto)

def jugada(q):
    while input("Sr. jugador " + str(q + 1) + ", ingrese l: ") != "l":
        print("Entrada no reconocida.")
    d = random.randint(1, 6)
    anotar("jugador " + str(q + 1) + " obtiene " + str(d))
    inicio = estado[q]
    for i in range(1, d + 1):
        estado[q] = min(inicio + i, 126 - inicio - i)
        muneco[q].goto(punto(q, estado[q]))
    for r in range(total):
        if r != q and punto(r, estado[r]) == punto(q, estado[q]):
            estado[r] = 0
            muneco[r].goto(punto(r, 0))
            anotar("jugador " + str(r + 1) + " retorna al origen")
    return d

tu.speed(0)
tu.penup()
tu.shape("square")
tu.shapesize(1.9)
for p in range(1, 57):
    tu.color("gray70" if p % 2 else "gray90")
    tu.goto(punto(0, p))
    tu.stamp()
for q in range(4):
    tu.color(paleta[q])
    for p in range(57, 63):
        tu.goto(punto(q, p))
        tu.stamp()
tu.hideturtle()

total = int(input("Indique el total de jugadores: "))
while total < 2 or 4 < total:
    total = int(input("Valor no permitido. Indique el total de jugadores: "))
muneco = {}
for q in range(total):
    muneco[q] = tu.Turtle("turtle")
    muneco[q].penup()
    muneco[q].color("black", paleta[q])
    muneco[q].goto(punto(q, 0))
q = 0
while max(estado) < 63:
    if jugada(q) != 6:
        q = (q + 1) % total
print("Resumen:")
for renglon in bitacora[:nro]:
    print("  ", renglon)
print("Se declara ganador al jugador", estado.index(63) + 1)
