import turtle, random, time

v = turtle.Screen()
v.setup(800, 320)
v.bgcolor("darkgreen")
v.tracer(0)
lapiz = turtle.Turtle(visible=False)
lapiz.color("white")
HOYOS = [0, 1, 34, 35, 68, 69]
bolas = []
while len(bolas) != 9:
    b = (random.randint(1, 68), random.randint(1, 18))
    if b not in bolas: bolas.append(b)
suyas = [[], []]
perdidos = [0, 0]
k = tiros = reloj = espera = 0
activo = True

def escribir(x, y, s):
    lapiz.goto(x * 10 - 350, 90 - y * 10)
    lapiz.write(s)

def refrescar():
    lapiz.clear(); lapiz.up(); lapiz.goto(-352, 104); lapiz.down()
    for p in (352, 104), (352, -102), (-352, -102), (-352, 104): lapiz.goto(p)
    lapiz.up()
    for x in HOYOS:
        escribir(x, 0, "█"); escribir(x, 19, "█")
    for i in range(k, 9): escribir(bolas[i][0], bolas[i][1], i + 1)
    escribir(0, 23, "Jugador %d: dispara con las flechas (%d s)" % (tiros % 2 + 1, 20 - espera))
    v.update()

def terminar():
    global activo
    activo = False
    for j in 0, 1:
        print("Jugador", j + 1, suyas[j], "entronadas:", len(suyas[j]), "no entronadas:", 9 - len(suyas[j]), "fallos:", perdidos[j])
    if len(suyas[0]) == len(suyas[1]):
        print("Empate\n@recreo draw")
    else:
        g = 1 if len(suyas[0]) > len(suyas[1]) else 2
        print("Gana el jugador %d\n@recreo winner %d" % (g, g))
    v.bye()

def tiro(nombre):
    global k, tiros, espera
    if not activo: return
    dx, dy = {"Up": (1, -1), "Right": (1, 1), "Down": (-1, 1), "Left": (-1, -1)}[nombre]
    x, y = bolas[k]
    rebotes = 0
    entra = False
    while rebotes < 3 and not entra:
        if not -1 < x + dx < 70: dx = -dx; rebotes += 1
        elif not -1 < y + dy < 20: dy = -dy; rebotes += 1
        else:
            x += dx; y += dy
            entra = y in (0, 19) and (x < 2 or x > 67)
    print("@recreo", tiros % 2 + 1, k + 1, bolas[k][0], bolas[k][1], nombre, x, y, entra)
    bolas[k] = (x, y)
    if entra:
        k += 1
        suyas[tiros % 2].append(k)
    else:
        perdidos[tiros % 2] += 1
    tiros += 1
    espera = 0
    if k == 9 or tiros == 300: terminar()
    else: refrescar()

def segundo():
    global reloj, espera
    if not activo: return
    reloj += 1; espera += 1
    if reloj >= 180: terminar()
    elif espera > 20: tiro(random.choice(["Up", "Right", "Down", "Left"]))
    else: refrescar()
    if activo: v.ontimer(segundo, 1000)

for f in "Up", "Right", "Down", "Left":
    v.onkey(lambda f=f: tiro(f), f)
refrescar()
v.listen()
v.ontimer(segundo, 1000)
turtle.done()
