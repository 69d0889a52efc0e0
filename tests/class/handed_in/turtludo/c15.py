import turtle, random

rojo = [(-280, 80), (-280, 40), (-280, 0)]
for x in range(-280, -40, 40): rojo.append((x, -40))
for y in range(-40, -280, -40): rojo.append((-40, y))
for x in range(-40, 40, 40): rojo.append((x, -280))
for y in range(-280, -40, 40): rojo.append((40, y))
for x in range(40, 280, 40): rojo.append((x, -40))
for y in range(-40, 40, 40): rojo.append((280, y))
for x in range(280, 40, -40): rojo.append((x, 40))
for y in range(40, 280, 40): rojo.append((40, y))
for x in range(40, -40, -40): rojo.append((x, 280))
for y in range(280, 40, -40): rojo.append((-40, y))
for x in range(-40, -280, -40): rojo.append((x, 40))
for x in range(-240, 40, 40): rojo.append((x, 0))
azul = []
amarillo = []
verde = []
for (x, y) in rojo:
    azul.append((-x, -y))
    amarillo.append((-y, x))
    verde.append((y, -x))
todos = [rojo, azul, amarillo, verde]
pintura = ["red", "blue", "yellow", "green"]

turtle.speed(0)
turtle.up()
turtle.shape("square")
turtle.resizemode("user")
turtle.shapesize(2)
turtle.fillcolor("light gray")
for p in rojo[1:57]:
    turtle.goto(p)
    turtle.stamp()
for a in range(4):
    turtle.fillcolor(pintura[a])
    for p in todos[a][57:63]:
        turtle.goto(p)
        turtle.stamp()
turtle.ht()

r = input("Quieren jugar TurtLudo? (Si/No): ")
if r.lower() == "no":
    print("bueno, chao")
    raise SystemExit
k = int(input("Cuantos son? "))
while k not in [2, 3, 4]:
    k = int(input("Tienen que ser de 2 a 4. Cuantos son? "))
monos = []
ind = [0]*k
for a in range(k):
    monos.append(turtle.Turtle("turtle"))
    monos[a].up()
    monos[a].fillcolor(pintura[a])
    monos[a].goto(todos[a][0])
a = 0
while ind[a] != 63:
    if input("Jugador %s pon la l: " % (a+1)) != "l":
        continue
    tiro = random.randrange(1, 7)
    print("Tu tiro fue", tiro)
    mas = 1
    for veces in range(1, tiro):
        if ind[a] == 63:
            mas = -1
        ind[a] = ind[a] + mas
        monos[a].goto(todos[a][ind[a]])
    for e in range(k):
        if e != a and todos[e][ind[e]] == todos[a][ind[a]]:
            print("Te comiste al jugador", e+1)
            ind[e] = 0
            monos[e].goto(todos[e][0])
    if tiro != 6 and ind[a] != 63:
        a = (a+1) % k
print("Ganaste jugador %s!!!" % (a+1))
