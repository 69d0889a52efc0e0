import turtle
from random import randint

brazo = [(-280,40),(-280,0),(-280,-40),(-240,-40),(-200,-40),(-160,-40),(-120,-40),(-80,-40),
         (-40,-80),(-40,-120),(-40,-160),(-40,-200),(-40,-240)]

def rotar(lista):
    nueva = []
    for x, y in lista:
        nueva.append((-y, x))
    return nueva

rojo = [(-280,80)] + brazo + rotar(brazo) + rotar(rotar(brazo)) + rotar(rotar(rotar(brazo)))
rojo = rojo + [(-240,0),(-200,0),(-160,0),(-120,0),(-80,0),(-40,0),(0,0)]
amarillo = rotar(rojo)
azul = rotar(amarillo)
verde = rotar(azul)
caminos = [rojo, azul, amarillo, verde]
colores = ["red", "blue", "yellow", "green"]
META = len(rojo) - 1

turtle.tracer(0)
turtle.hideturtle()
for x, y in rojo[1:53]:
    turtle.penup()
    turtle.goto(x-20, y-20)
    turtle.pendown()
    turtle.goto(x+20, y-20)
    turtle.goto(x+20, y+20)
    turtle.goto(x-20, y+20)
    turtle.goto(x-20, y-20)
turtle.pensize(10)
for i in range(4):
    turtle.penup()
    turtle.goto(caminos[i][53])
    turtle.pencolor(colores[i])
    turtle.pendown()
    turtle.goto(0, 0)
turtle.tracer(1)

print("Hola!! bienvenidos a nuestro TurtLudo :D")
cuantos = int(input("Cuantas personas juegan hoy? "))
while cuantos > 4 or cuantos < 2:
    cuantos = int(input("Uy no se puede, tienen que ser 2, 3 o 4 personas: "))
gente = []
for i in range(cuantos):
    apodo = input("Nombre del jugador " + str(i+1) + ": ")
    t = turtle.Turtle(shape="turtle")
    t.fillcolor(colores[i])
    t.penup()
    t.goto(caminos[i][0])
    gente.append([apodo, t, 0])

i = 0
sigue = True
while sigue:
    yo = gente[i]
    letra = input(yo[0] + ", tira el dado con la l ")
    if letra == "l" or letra == "L":
        dado = randint(1, 6)
        print("Te salio un", dado, ":)")
        for paso in range(1, dado+1):
            donde = yo[2] + paso
            if donde > META:
                donde = 2*META - donde
            yo[1].goto(caminos[i][donde])
        yo[2] = donde
        for k in range(cuantos):
            if k != i and caminos[k][gente[k][2]] == caminos[i][donde]:
                print("Ohh", gente[k][0], "se va a la casa :(")
                gente[k][2] = 0
                gente[k][1].goto(caminos[k][0])
        if donde == META:
            print("Bravo", yo[0], "(jugador", str(i+1) + ") eres el campeon!!!")
            sigue = False
        elif dado == 6:
            print("Que suerte, otra vez tu")
        else:
            i = (i+1) % cuantos
