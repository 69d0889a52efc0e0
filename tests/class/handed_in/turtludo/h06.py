import turtle, random, time

LADO = 36
vuelta = []
cx, cy = -7, 1
for dx, dy, veces in [(0,-1,2),(1,0,6),(0,-1,6),(1,0,2),(0,1,6),(1,0,6),
                      (0,1,2),(-1,0,6),(0,1,6),(-1,0,2),(0,-1,6),(-1,0,6)]:
    for v in range(veces):
        vuelta.append((cx, cy))
        cx += dx
        cy += dy
desfase = [0, 28, 14, 42]
lado_flecha = [(-1, 0), (1, 0), (0, -1), (0, 1)]
bases = [(-7, 2), (7, -2), (-2, -7), (2, 7)]
tinta = ["red", "blue", "yellow", "green"]
avance = []

def celda(j):
    p = avance[j]
    if p == 0:
        return bases[j]
    if p <= 56:
        return vuelta[(p - 1 + desfase[j]) % 56]
    return (lado_flecha[j][0] * (63 - p), lado_flecha[j][1] * (63 - p))

def pintar_fichas():
    capa.clear()
    for j in range(len(avance)):
        x, y = celda(j)
        capa.goto(x * LADO, y * LADO)
        capa.dot(26, "black")
        capa.dot(22, tinta[j])
    turtle.update()
    time.sleep(0.08)

def caja(x, y, c):
    fondo.goto((x - .5) * LADO, (y - .5) * LADO)
    fondo.pendown()
    fondo.fillcolor(c)
    fondo.begin_fill()
    for v in range(4):
        fondo.forward(LADO)
        fondo.left(90)
    fondo.end_fill()
    fondo.penup()

turtle.tracer(0, 0)
fondo = turtle.Turtle(visible=False)
capa = turtle.Turtle(visible=False)
fondo.penup()
capa.penup()
for x, y in vuelta:
    caja(x, y, "white")
for j in range(4):
    for v in range(1, 7):
        caja(lado_flecha[j][0] * v, lado_flecha[j][1] * v, tinta[j])
turtle.update()

while len(avance) < 2:
    r = input("Participantes: ")
    if r.isdigit() and 1 < int(r) < 5:
        avance = [0] * int(r)
    else:
        print("Dato incorrecto (2 a 4)")
pintar_fichas()
yo = 0
while 63 not in avance:
    print("-" * 30)
    while input("Participante N°" + str(yo + 1) + ", lance con L: ").upper() != "L":
        pass
    tiro = random.randint(1, 6)
    print("Obtuvo:", tiro)
    for el in range(len(avance)):
        if el != yo and celda(el) == celda(yo):
            print("El participante", el + 1, "regresa a su base")
            avance[el] = 0
            pintar_fichas()
    for p in range(avance[yo] + 1, avance[yo] + tiro + 1):
        avance[yo] = 63 - abs(63 - p)
        pintar_fichas()
    if tiro != 6:
        yo = (yo + 1) % len(avance)
print("Vencedor: participante N°", avance.index(63) + 1)
turtle.exitonclick()
