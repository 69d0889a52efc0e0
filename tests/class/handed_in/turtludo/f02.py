from turtle import *
import random

def cuadrito(x, y, relleno):
    pu()
    goto(x - 20, y - 20)
    pd()
    fillcolor(relleno)
    begin_fill()
    c = 0
    while c < 4:
        fd(40)
        lt(90)
        c = c + 1
    end_fill()

def nueva(col, x, y, mira):
    f = Turtle()
    f.shape("turtle")
    f.color("black", col)
    f.pu()
    f.goto(x, y)
    f.seth(mira)
    return f

def caminar(f, p, dado):
    atras = False
    while dado > 0:
        if p == 63:
            atras = True
        if atras:
            f.bk(40)
            p = p - 1
        else:
            f.fd(40)
            p = p + 1
            if p == 56 or p == 57:
                f.lt(90)
            elif p < 56 and (p % 14 == 3 or (p % 14 == 1 and p > 1)):
                f.lt(90)
            elif p < 56 and p % 14 == 9:
                f.rt(90)
        dado = dado - 1
    return p

def chocan(f, g):
    return f.distance(g) < 5

speed(0)
ht()
i = -7
while i <= 7:
    k = -1
    while k <= 1:
        cuadrito(i * 40, k * 40, "white")
        cuadrito(k * 40, i * 40, "white")
        k = k + 1
    i = i + 1
i = 40
while i <= 240:
    cuadrito(-i, 0, "red")
    cuadrito(i, 0, "blue")
    cuadrito(0, -i, "yellow")
    cuadrito(0, i, "green")
    i = i + 40

print("Hola!! esto es TurtLudo :)")
cant = int(input("Cuantas tortugas van a correr (2-4): "))
while cant > 4 or cant < 2:
    cant = int(input("nop, entre 2 y 4: "))
xs = [-280, 280, -80, 80]
ys = [80, -80, -280, 280]
tortugas = [nueva("red", -280, 80, 270), nueva("blue", 280, -80, 90)]
if cant > 2:
    tortugas.append(nueva("yellow", -80, -280, 0))
if cant > 3:
    tortugas.append(nueva("green", 80, 280, 180))
pasos = [0, 0, 0, 0]
t = 0
while 63 not in pasos:
    letra = input("Tortuga del jugador " + str(t + 1) + ", lanza con l: ")
    if letra == "l":
        dado = random.randint(1, 6)
        print("Te salio un", dado)
        pasos[t] = caminar(tortugas[t], pasos[t], dado)
        o = 0
        while o < cant:
            if o != t and chocan(tortugas[t], tortugas[o]):
                print("Auch! la tortuga", o + 1, "parte de nuevo")
                tortugas[o].goto(xs[o], ys[o])
                pasos[o] = 0
            o = o + 1
        if dado != 6:
            t = (t + 1) % cant
print("Gana el jugador", pasos.index(63) + 1, ":D")
done()
