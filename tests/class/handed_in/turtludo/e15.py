import turtle
import random

ventana = turtle.Screen()
ventana.bgcolor("beige")
ventana.tracer(0)
fondo = turtle.Turtle()
puntos = turtle.Turtle()
letrero = turtle.Turtle()
for x in (fondo, puntos, letrero):
    x.hideturtle()
    x.penup()
letrero.goto(0, 305)

tinta = ("red", "blue", "yellow", "green")
suave = ("pink", "lightblue", "lightyellow", "lightgreen")
mapa = """-7,2 -7,1 -7,0 -7,-1 -6,-1 -5,-1 -4,-1 -3,-1 -2,-1 -1,-1 -1,-2 -1,-3 -1,-4 -1,-5 -1,-6 -1,-7
0,-7 1,-7 1,-6 1,-5 1,-4 1,-3 1,-2 1,-1 2,-1 3,-1 4,-1 5,-1 6,-1 7,-1 7,0 7,1 6,1 5,1 4,1 3,1 2,1 1,1
1,2 1,3 1,4 1,5 1,6 1,7 0,7 -1,7 -1,6 -1,5 -1,4 -1,3 -1,2 -1,1 -2,1 -3,1 -4,1 -5,1 -6,1
-6,0 -5,0 -4,0 -3,0 -2,0 -1,0""".split()
ultima = len(mapa) - 1   # la punta queda pegada al cuadro del medio

def coord(quien, k):
    a = int(mapa[k].split(",")[0]) * 40
    b = int(mapa[k].split(",")[1]) * 40
    return [(a, b), (-a, -b), (-b, a), (b, -a)][quien]

def baldosa(c, col):
    fondo.goto(c[0] - 20, c[1] + 20)
    fondo.fillcolor(col)
    fondo.pendown()
    fondo.begin_fill()
    for i in range(4):
        fondo.forward(40)
        fondo.right(90)
    fondo.end_fill()
    fondo.penup()

def refrescar():
    puntos.clear()
    for q in range(len(estado)):
        puntos.goto(coord(q, estado[q]))
        puntos.dot(26, tinta[q])
    ventana.update()

def avisar(texto):
    print(texto)
    letrero.clear()
    letrero.write(texto, align="center", font=("Arial", 14, "bold"))
    ventana.update()

for k in range(1, 57):
    baldosa(coord(0, k), "white")
for q in range(4):
    for k in range(57, ultima + 1):
        baldosa(coord(q, k), suave[q])
ventana.update()

resp = None
while resp not in ("2", "3", "4"):
    resp = ventana.textinput("TurtLudo", "¿Cuántos juegan? (2, 3 o 4)")
estado = [0] * int(resp)
refrescar()
q = 0
while ultima not in estado:
    resp = ventana.textinput("Jugador " + str(q + 1), "Escribe l para tirar")
    if resp == "l" or resp == "L":
        tiro = random.randint(1, 6)
        avisar("Jugador " + str(q + 1) + " tiró un " + str(tiro))
        if estado[q] + tiro <= ultima:
            estado[q] = estado[q] + tiro
        else:
            estado[q] = ultima - (tiro - (ultima - estado[q]))
        for w in range(len(estado)):
            if w != q and coord(w, estado[w]) == coord(q, estado[q]):
                estado[w] = 0
                avisar("¡Jugador " + str(w + 1) + " a empezar de cero!")
        refrescar()
        if estado[q] != ultima and tiro != 6:
            q = (q + 1) % len(estado)
avisar("¡¡Ganó el jugador " + str(q + 1) + "!!")
ventana.mainloop()
