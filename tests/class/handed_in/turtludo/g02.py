from turtle import *
import random

def cuadro(x, y, relleno):
    penup()
    goto(x - 20, y + 20)
    pendown()
    fillcolor(relleno)
    begin_fill()
    goto(x + 20, y + 20)
    goto(x + 20, y - 20)
    goto(x - 20, y - 20)
    goto(x - 20, y + 20)
    end_fill()

speed(0)
hideturtle()
a = 40
while a <= 280:
    for b in (-40, 0, 40):
        centro = b == 0 and a < 280
        cuadro(-a, b, "red" if centro else "white")
        cuadro(a, b, "blue" if centro else "white")
        cuadro(b, -a, "yellow" if centro else "white")
        cuadro(b, a, "green" if centro else "white")
    a = a + 40

# en que casillas hay que doblar
IZQ = (3, 15, 17, 29, 31, 43, 45, 56, 57)
DER = (9, 23, 37, 51)
casa = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
mira = {1: 270, 2: 90, 3: 0, 4: 180}
col = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
desfase = {1: 0, 2: 28, 3: 14, 4: 42}

N = int(input("Numero de participantes: "))
while N > 4 or N < 2:
    N = int(input("Solo se puede de a 2, 3 o 4. Numero de participantes: "))
T = {}
cont = {}
for k in range(1, N + 1):
    T[k] = Turtle()
    T[k].shape("turtle")
    T[k].color("black", col[k])
    T[k].penup()
    T[k].goto(casa[k])
    T[k].setheading(mira[k])
    cont[k] = 0

def caminar(k, veces):
    while veces > 0 and cont[k] < 63:
        T[k].forward(40)
        cont[k] += 1
        if cont[k] in IZQ:
            T[k].left(90)
        if cont[k] in DER:
            T[k].right(90)
        veces -= 1
    if veces > 0:
        print("Te sobran", veces, "asi que te devuelves")
        T[k].backward(40 * veces)
        cont[k] -= veces

def comer(k):
    for v in T:
        if v != k and 0 < cont[v] <= 56 and cont[k] <= 56:
            if (cont[v] + desfase[v]) % 56 == (cont[k] + desfase[k]) % 56:
                print("El participante", v, "fue comido")
                cont[v] = 0
                T[v].goto(casa[v])

k = 1
fin = False
while not fin:
    if input("Participante " + str(k) + ", escriba l: ") == "l":
        dado = random.randint(1, 6)
        print("Obtuvo un", dado)
        caminar(k, dado)
        comer(k)
        if cont[k] == 63:
            fin = True
        elif dado < 6:
            k = k % N + 1
print("Ha ganado el participante", k)
done()
