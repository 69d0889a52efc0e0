import turtle
import random
L = 30   # con 40 no cabia en el notebook

esquinas = [(-7,2),(-7,-1),(-1,-1),(-1,-7),(1,-7),(1,-1),(7,-1),(7,1),(1,1),(1,7),(-1,7),(-1,1),(-6,1),(-6,0),(0,0)]
ruta = [complex(-7, 2)]
for e in esquinas[1:]:
    destino = complex(e[0], e[1])
    while ruta[-1] != destino:
        dif = destino - ruta[-1]
        ruta.append(ruta[-1] + dif/abs(dif))
rot = [1, -1, 1j, -1j]
pint = ["red", "blue", "yellow", "green"]

def punto(j, n):
    z = ruta[n]*rot[j]*L
    return round(z.real), round(z.imag)

def fondo():
    turtle.penup()
    for j in range(4):
        for n in list(range(1, 15)) + list(range(57, 63)):
            x, y = punto(j, n)
            turtle.goto(x-L/2, y-L/2)
            turtle.color("black", "white" if n < 57 else pint[j])
            turtle.pendown()
            turtle.begin_fill()
            for i in range(4):
                turtle.forward(L)
                turtle.left(90)
            turtle.end_fill()
            turtle.penup()

def pintar():
    marca.clear()
    for j in range(len(ubic)):
        marca.goto(punto(j, ubic[j]))
        marca.dot(22, "black")
        marca.dot(18, pint[j])
    turtle.update()

turtle.tracer(0, 0)
turtle.hideturtle()
fondo()
turtle.update()
marca = turtle.Turtle()
marca.hideturtle()
marca.penup()
k = 0
while k < 2 or k > 4:
    try:
        k = int(input("¿Cuántos jugadores? "))
    except ValueError:
        print("eso no es un número")
ubic = [0]*k
pintar()
j = 0
while max(ubic) < 63:
    if input("[J%d] l = lanzar: " % (j+1)) != "l":
        continue
    d = random.randint(1, 6)
    print("Dado:", d)
    sube = True
    for i in range(d):
        if ubic[j] == 63:
            sube = False
        ubic[j] += 1 if sube else -1
        pintar()
    for o in range(k):
        if o != j and punto(o, ubic[o]) == punto(j, ubic[j]):
            ubic[o] = 0
            print("J%d se devuelve a la partida" % (o+1))
            pintar()
    if d != 6:
        j = (j+1) % k
print("¡Ganó el jugador %d!" % (ubic.index(63)+1))
turtle.done()
