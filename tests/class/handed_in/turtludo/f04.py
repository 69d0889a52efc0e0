import turtle, random

U = 36
# se usan numeros complejos porque multiplicar por 1j gira el tablero
cuarto = [-7 + 1j, -7 + 0j] + [x - 1j for x in range(-7, -1)] + [-1 - y * 1j for y in range(2, 7)]
vuelta = [c * g for g in (1, 1j, -1, -1j) for c in cuarto]
base = [-7 + 2j] + vuelta + [complex(x, 0) for x in range(-6, 1)]
GIRO = [1, -1, 1j, -1j]
COLOR = ["red", "blue", "gold", "green"]
NOMBRE = ["rojo", "azul", "amarillo", "verde"]
META = len(base) - 1

def xy(z):
    return (z.real * U, z.imag * U)

def celda(z, c):
    lapiz.penup()
    lapiz.goto(xy(z + .5 + .5j))
    lapiz.pendown()
    lapiz.fillcolor(c)
    lapiz.begin_fill()
    for e in (-.5 + .5j, -.5 - .5j, .5 - .5j, .5 + .5j):
        lapiz.goto(xy(z + e))
    lapiz.end_fill()

def lugar(j):
    return base[pos[j]] * GIRO[j]

def jugada(j):
    while input("Mano del %s (jugador %d). Tecla l: " % (NOMBRE[j], j + 1)) != "l":
        print("esa no es la l")
    d = random.choice([1, 2, 3, 4, 5, 6])
    print("Cara del dado:", d)
    s = 1
    for _ in range(d):
        if pos[j] == META:
            s = -1
        pos[j] += s
        fichas[j].goto(xy(lugar(j)))
    for k in range(n):
        if k != j and lugar(k) == lugar(j):
            pos[k] = 0
            fichas[k].goto(xy(lugar(k)))
            print("El", NOMBRE[k], "fue comido")
    if pos[j] == META:
        return True
    if d == 6:
        return jugada(j)
    return False

turtle.tracer(0)
lapiz = turtle.Turtle(visible=False)
for z in vuelta:
    celda(z, "ivory")
for j in range(4):
    for z in base[:1] + base[-7:-1]:
        celda(z * GIRO[j], COLOR[j])
turtle.tracer(1)

while True:
    try:
        n = int(input("Jugadores: "))
        assert 2 <= n <= 4
        break
    except (ValueError, AssertionError):
        print("Solo sirve 2, 3 o 4")
pos = [0] * n
fichas = []
for j in range(n):
    f = turtle.Turtle("circle")
    f.color("black", COLOR[j])
    f.penup()
    f.goto(xy(lugar(j)))
    fichas.append(f)
j = 0
while not jugada(j):
    j = (j + 1) % n
print("Triunfo del jugador %d (%s)" % (j + 1, NOMBRE[j]))
