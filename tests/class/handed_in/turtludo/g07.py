# TurtLudo con ventanitas, no se usa la consola
import turtle as tt
import random as rd

pant = tt.Screen()
pant.setup(720, 760)
pant.tracer(0)
obrero = tt.Turtle(visible=False)
cartel = tt.Turtle(visible=False)
cartel.penup()
cartel.goto(0, 320)
PINTURA = ("red", "blue", "yellow", "green")

def avisar(texto):
    cartel.clear()
    cartel.write(texto, align="center", font=("Verdana", 14, "bold"))
    pant.update()

def lugar(jug, n):
    if n == 0:
        a, b = -7, 2
    elif n > 56:
        a, b = n - 63, 0
    else:
        brazo, r = divmod(n - 1, 14)
        if r < 2:
            a, b = -7, 1 - r
        elif r < 9:
            a, b = r - 9, -1
        else:
            a, b = -1, 7 - r
        for _ in range(brazo):
            a, b = -b, a
    return [(a*40, b*40), (-a*40, -b*40), (-b*40, a*40), (b*40, -a*40)][jug]

def pintar(xy, c):
    obrero.penup()
    obrero.goto(xy[0] + 20, xy[1] + 20)
    obrero.pendown()
    obrero.fillcolor(c)
    obrero.begin_fill()
    for ang in (180, 270, 0, 90):
        obrero.setheading(ang)
        obrero.forward(40)
    obrero.end_fill()

def fichas():
    pincel.clear()
    for q in range(len(est)):
        pincel.goto(lugar(q, est[q]))
        pincel.dot(30, "black")
        pincel.dot(24, PINTURA[q])
    pant.update()

for q in range(4):
    for n in range(1, 15):
        pintar(lugar(q, n), "white")
    for n in range(57, 63):
        pintar(lugar(q, n), PINTURA[q])
pincel = tt.Turtle(visible=False)
pincel.penup()
pant.update()

n = None
while n not in (2, 3, 4):
    n = pant.numinput("TurtLudo", "¿Cuántos jugadores son? (2 a 4)")
est = [0] * int(n)
fichas()
va = 0
while max(est) < 63:
    letra = pant.textinput("Jugador " + str(va + 1), "Escribe l para tirar")
    if letra is None or letra.lower() != "l":
        continue
    cara = rd.randint(1, 6)
    msj = "Jugador %d sacó %d" % (va + 1, cara)
    est[va] += cara
    if est[va] > 63:
        est[va] = 63 - est[va] % 63
        msj += ", se pasó y retrocede"
    for q in range(len(est)):
        if q != va and lugar(q, est[q]) == lugar(va, est[va]):
            est[q] = 0
            msj += " y se comió al %d" % (q + 1)
    fichas()
    avisar(msj)
    if cara != 6 and est[va] != 63:
        va = va + 1 if va + 1 < len(est) else 0
avisar("¡Gana el jugador %d!" % (va + 1))
pant.exitonclick()
