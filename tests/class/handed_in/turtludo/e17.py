import turtle, random, time

LADO = 36
COLORES = ["red", "blue", "yellow", "green"]
CUARTO = [(-7, 1), (-7, 0), (-7, -1), (-6, -1), (-5, -1), (-4, -1), (-3, -1), (-2, -1),
          (-1, -2), (-1, -3), (-1, -4), (-1, -5), (-1, -6)]

def rotar(p, veces):
    if veces == 0:
        return (p[0] * LADO, p[1] * LADO)
    return rotar((-p[1], p[0]), veces - 1)

def sendero(v):
    s = [rotar((-7, 2), v)]
    for c in range(4):
        for p in CUARTO:
            s.append(rotar(p, v + c))
    for x in range(-6, 1):
        s.append(rotar((x, 0), v))
    return s

SENDEROS = [sendero(0), sendero(2), sendero(1), sendero(3)]
FIN = len(SENDEROS[0]) - 1

pintor = turtle.Turtle()
pintor.speed(0)
pintor.ht()
for s, color in zip(SENDEROS, COLORES):
    for p in s[1:14] + s[53:FIN]:
        pintor.up()
        pintor.goto(p[0] - LADO // 2, p[1] - LADO // 2)
        pintor.down()
        pintor.fillcolor(color if p in s[53:] else "snow")
        pintor.begin_fill()
        for i in "1234":
            pintor.fd(LADO)
            pintor.lt(90)
        pintor.end_fill()

def partida():
    n = input("¿Entre cuántos será la partida? ")
    while not n.isdigit() or int(n) < 2 or int(n) > 4:
        n = input("Se juega de a 2, 3 o 4. ¿Cuántos? ")
    nombres = []
    tortugas = []
    for i in range(int(n)):
        nombres.append(input("Nombre jugador %d: " % (i + 1)))
        t = turtle.Turtle("turtle")
        t.color("black", COLORES[i])
        t.up()
        t.goto(SENDEROS[i][0])
        tortugas.append(t)
    casilla = [0] * len(nombres)
    while True:
        for i in range(len(nombres)):
            otra = True
            while otra:
                while input("Vamos " + nombres[i] + "! (l) ").strip() != "l":
                    print("Es con la ele minúscula")
                d = random.randint(1, 6)
                print(" -----\n|  %d  |\n -----" % d)
                otra = d == 6
                delta = 1
                for _ in range(d):
                    casilla[i] += delta
                    tortugas[i].goto(SENDEROS[i][casilla[i]])
                    time.sleep(0.05)
                    if casilla[i] == FIN:
                        delta = -1
                if casilla[i] == FIN:
                    print("Bravo %s, gana el jugador %d" % (nombres[i], i + 1))
                    return tortugas
                for k in range(len(nombres)):
                    if k != i and SENDEROS[k][casilla[k]] == SENDEROS[i][casilla[i]]:
                        print("Pobre", nombres[k] + ", de vuelta a la base")
                        casilla[k] = 0
                        tortugas[k].goto(SENDEROS[k][0])

while True:
    viejas = partida()
    if input("¿Revancha? (Si/No) ").lower() not in ("si", "sí", "s"):
        break
    for t in viejas:
        t.ht()
print("Chao!")
