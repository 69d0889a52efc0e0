# TurtLudo sin consola: todo pasa en la ventana.
# Las casillas son numeros complejos (multiplicar por 1j gira 90 grados, lo vimos en mate)
import turtle as tt
import random as azar

U = 36
GIRO = {1: 1, 2: -1, 3: 1j, 4: -1j}
TINTA = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
cuarto = [-1j] * 2 + [1] * 6 + [-1j] * 6
saltos = [-1j] + [s * g for g in (1, 1j, -1, -1j) for s in cuarto] + [-1j] + [1] * 7
META = len(saltos)


def lugar(j, k):
    z = (-7 + 2j + sum(saltos[:k])) * GIRO[j] * U
    return round(z.real), round(z.imag)


def avisar(texto):
    letrero.clear()
    letrero.write(texto, align="center", font=("Courier", 14, "bold"))


tt.setup(720, 720)
tt.bgcolor("gray20")
tt.tracer(0)
pincel = tt.Turtle("square", visible=False)
pincel.up()
pincel.shapesize(U / 20)
for j, claro in zip(GIRO, ("salmon", "sky blue", "khaki", "pale green")):
    for k in range(META + 1):
        pincel.color("black", claro if k == 0 or 58 < k < META else "ivory")
        pincel.goto(lugar(j, k))
        pincel.stamp()
letrero = tt.Turtle(visible=False)
letrero.up()
letrero.color("white")
letrero.goto(0, 300)
tt.tracer(1)

cuantos = None
while cuantos not in (2, 3, 4):
    cuantos = tt.numinput("TurtLudo", "¿Cuántos jugadores?", 2, minval=2, maxval=4)
cuantos = int(cuantos)

peon, paso = {}, {}
for j in range(1, cuantos + 1):
    peon[j] = tt.Turtle("circle")
    peon[j].color("black", TINTA[j])
    peon[j].up()
    peon[j].goto(lugar(j, 0))
    paso[j] = 0

j = 1
while True:
    if tt.textinput("Jugador %d" % j, "Escribe l para lanzar") not in ("l", "L"):
        continue
    cara = azar.randint(1, 6)
    avisar("Jugador %d saca %d" % (j, cara))
    for k in range(paso[j] + 1, paso[j] + cara + 1):
        paso[j] = min(k, 2 * META - k)
        peon[j].goto(lugar(j, paso[j]))
    if paso[j] == META:
        break
    for rival in peon:
        if rival != j and lugar(rival, paso[rival]) == lugar(j, paso[j]):
            paso[rival] = 0
            peon[rival].goto(lugar(rival, 0))
    if cara != 6:
        j = j % cuantos + 1

avisar("¡Victoria del jugador %d!" % j)
tt.exitonclick()
