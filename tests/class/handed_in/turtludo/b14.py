import turtle
import random

L = 30   # con 40 no me cabia en el notebook
colores = ("red", "blue", "yellow", "green")
wn = turtle.Screen()
wn.bgcolor("lightgray")

def girar(c, veces):
    return c if veces == 0 else girar((-c[1], c[0]), veces - 1)

brazo = [(-7, 1), (-7, 0)] + [(x, -1) for x in range(-7, 0)] + [(-1, -y) for y in range(2, 7)]
rojo = [(-7, 2)] + [girar(c, v) for v in range(4) for c in brazo] + [(x, 0) for x in range(-6, 1)]
pista = [[girar(c, v) for c in rojo] for v in (0, 2, 1, 3)]

art = turtle.Turtle()
art.ht()
art.speed("fastest")
def pintar(c, relleno):
    art.pu()
    art.goto((c[0] - .5) * L, (c[1] - .5) * L)
    art.pd()
    art.color("black", relleno)
    art.begin_fill()
    for _ in "1234":
        art.fd(L)
        art.lt(90)
    art.end_fill()
for c in rojo[1:57]:
    pintar(c, "white")
for a in range(4):
    for c in pista[a][57:63]:
        pintar(c, colores[a])

def estampar(a, casillero):
    estado[a] = casillero
    timbres[a].clearstamps()
    timbres[a].goto(pista[a][casillero][0] * L, pista[a][casillero][1] * L)
    timbres[a].stamp()

personas = None
while personas not in (2, 3, 4):
    personas = wn.numinput("TurtLudo", "¿Cuántos juegan? (2 a 4)")
personas = int(personas)
estado = [0] * personas
timbres = []
for a in range(personas):
    z = turtle.Turtle("circle", visible=False)
    z.color("black", colores[a])
    z.pu()
    timbres.append(z)
    estampar(a, 0)

a = 0
while max(estado) < 63:
    if wn.textinput("Jugador " + str(a + 1), "Escribe l para tirar") not in ("l", "L"):
        continue
    dado = int(random.random() * 6) + 1
    print("Jugador", a + 1, "saca", dado)
    desde = estado[a]
    for m in range(1, dado + 1):
        estampar(a, min(desde + m, 126 - desde - m))
    for b in range(personas):
        if b != a and pista[b][estado[b]] == pista[a][estado[a]]:
            estampar(b, 0)
    if dado != 6:
        a = (a + 1) % personas
art.pu()
art.goto(0, 250)
art.write("Ganó el jugador " + str(estado.index(63) + 1), align="center", font=("Arial", 22, "bold"))
wn.mainloop()
