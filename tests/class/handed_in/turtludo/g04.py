import turtle, random
v = turtle.Screen()
v.title("LUDO")
v.bgcolor("wheat")
v.tracer(0)
g = turtle.Turtle()
g.hideturtle()
g.penup()
g.shape("square")
g.shapesize(2, 2, 1)
for f in range(-7, 8):
    for c in range(-7, 8):
        if abs(f) < 2 or abs(c) < 2:
            tono = "white"
            if f == 0 and -7 < c < 0: tono = "salmon"
            if f == 0 and 0 < c < 7: tono = "skyblue"
            if c == 0 and -7 < f < 0: tono = "khaki"
            if c == 0 and 0 < f < 7: tono = "lightgreen"
            g.color("black", tono)
            g.goto(c * 40, f * 40)
            g.stamp()
v.tracer(1)

esquinas = [(-280, 80), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40),
            (280, 40), (40, 40), (40, 280), (-40, 280), (-40, 40), (-240, 40), (-240, 0), (0, 0)]
rojo = [esquinas[0]]
for ex, ey in esquinas[1:]:
    while rojo[-1] != (ex, ey):
        x, y = rojo[-1]
        rojo.append((x + 40 * ((ex > x) - (ex < x)), y + 40 * ((ey > y) - (ey < y))))
rutas = [rojo, [(-x, -y) for x, y in rojo], [(-y, x) for x, y in rojo], [(y, -x) for x, y in rojo]]

total = 0
while total not in [2, 3, 4]:
    try:
        total = int(input("¿Cuántos van a jugar hoy? "))
    except ValueError:
        total = 0
    if total not in [2, 3, 4]:
        print("Mínimo dos, máximo cuatro")
apodos = []
piezas = []
for i in range(total):
    apodos.append(input("Apodo del jugador %d: " % (i + 1)))
    p = turtle.Turtle("circle")
    p.penup()
    p.color(["red", "blue", "yellow", "green"][i])
    p.goto(rutas[i][0])
    piezas.append(p)
avance = [0] * total
lanzamientos = 0

def tirar(i):
    global lanzamientos
    while input("Le toca a %s (jugador %d). Letra l: " % (apodos[i], i + 1)) not in ("l", "L"):
        pass
    n = random.randrange(6) + 1
    lanzamientos += 1
    print("Tiro nº", lanzamientos, "-> dado:", n)
    for s in range(avance[i] + 1, avance[i] + n + 1):
        avance[i] = s if s <= 63 else 126 - s
        piezas[i].goto(rutas[i][avance[i]])
    for e in range(total):
        if e != i and rutas[e][avance[e]] == rutas[i][avance[i]]:
            avance[e] = 0
            piezas[e].goto(rutas[e][0])
            print(apodos[e], "se va para la casa")
    return n

while 63 not in avance:
    quien = lanzamientos % total
    while tirar(quien) == 6 and avance[quien] != 63:
        print("¡Seis! Otra vez")
print("Felicitaciones", apodos[quien] + ", gana el jugador", quien + 1)
v.mainloop()
