import turtle
import random

t=turtle.Turtle()
t.speed(10)
def cuadrito():
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
def tira(x,y):
    t.penup()
    t.goto(x,y)
    t.pendown()
    c=0
    while c<15:
        cuadrito()
        t.forward(40)
        c=c+1
tira(-300,20)
tira(-300,-20)
tira(-300,-60)
t.left(90)
tira(-20,-300)
tira(20,-300)
tira(60,-300)
t.hideturtle()
#falta pintar las flechas

jugadores=int(input("numero de jugadores:"))
while jugadores<2 or jugadores>4:
    jugadores=int(input("numero de jugadores:"))

j1=turtle.Turtle()
j1.color("red")
j1.penup()
j1.goto(-280,80)
j1.right(90)
j2=turtle.Turtle()
j2.color("blue")
j2.penup()
j2.goto(280,-80)
j2.left(90)
if jugadores>=3:
    j3=turtle.Turtle()
    j3.color("yellow")
    j3.penup()
    j3.goto(-80,-280)
if jugadores==4:
    j4=turtle.Turtle()
    j4.color("green")
    j4.penup()
    j4.goto(80,280)
    j4.left(180)

#def doblar(j):
#    if j.ycor()==-40:
#        j.left(90)

ronda=0
while ronda<5:   #por mientras, para probar
    l=input("jugador 1 lance:")
    d=random.randint(1,6)
    print(d)
    j1.forward(40*d)
    l=input("jugador 2 lance:")
    d=random.randint(1,6)
    print(d)
    j2.forward(40*d)
    if jugadores>=3:
        l=input("jugador 3 lance:")
        d=random.randint(1,6)
        print(d)
        j3.forward(40*d)
    if jugadores==4:
        l=input("jugador 4 lance:")
        d=random.randint(1,6)
        print(d)
        j4.forward(40*d)
    ronda=ronda+1
print("no alcanzamos a terminar :(")
