# Grupo 14, paralelo 3
import turtle, random

v = turtle.Screen()
v.title("ludo")
v.bgcolor("lightgray")
d = turtle.Turtle()
d.speed(0)
d.penup()
d.shape("square")
d.shapesize(2)

cx = [-7,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-6,-5,-4,-3,-2,-1,0]
cy = [2,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]

d.color("black", "white")
for i in range(1, 57):
    d.goto(cx[i]*40, cy[i]*40)
    d.stamp()
d.color("black", "red")
for i in range(1, 7):
    d.goto(-i*40, 0)
    d.stamp()
d.color("black", "blue")
for i in range(1, 7):
    d.goto(i*40, 0)
    d.stamp()
d.color("black", "yellow")
for i in range(1, 7):
    d.goto(0, -i*40)
    d.stamp()
d.color("black", "green")
for i in range(1, 7):
    d.goto(0, i*40)
    d.stamp()
d.hideturtle()

num = int(input("¿Cuántas personas juegan? "))
while num < 2 and num > 4:
    print("Solo de 2 a 4")
    num = int(input("¿Cuántas personas juegan? "))

def ubicar(j):
    a = cx[avance[j]]*40
    b = cy[avance[j]]*40
    if j == 0:
        tortugas[0].goto(a, b)
    if j == 1:
        tortugas[1].goto(-a, -b)
    if j == 2:
        tortugas[2].goto(-b, a)
    if j == 3:
        tortugas[3].goto(b, -a)

avance = [0, 0, 0, 0]
tortugas = []
for c in ["red", "blue", "yellow", "green"]:
    if len(tortugas) < num:
        t = turtle.Turtle()
        t.shape("turtle")
        t.color("black", c)
        t.penup()
        tortugas.append(t)
        ubicar(len(tortugas)-1)

j = 0
while True:
    x = ""
    while x != "l":
        x = input("Jugador " + str(j+1) + ", presione l y enter ")
    dado = random.randint(1, 6)
    print("Sacó un", dado)
    for i in range(dado):
        if avance[j] < 65:
            avance[j] = avance[j] + 1
            ubicar(j)
    for i in range(len(tortugas)):
        if i != j and tortugas[i].position() == tortugas[j].position():
            avance[i] = 0
            ubicar(i)
            print("Jugador", i+1, "fue comido")
    if avance[j] >= 65:
        print("¡Ha ganado el jugador", j+1, "!")
        break
    if dado < 6:
        j = j + 1
    if j == len(tortugas):
        j = 0
