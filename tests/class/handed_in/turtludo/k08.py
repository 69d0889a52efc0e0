import turtle
import random
ventana=turtle.Screen()
ventana.title("Turtludo")
dib=turtle.Turtle()
dib.speed(0)

def rectangulo(x,y,ancho,alto,col):
    dib.penup()
    dib.setpos(x,y)
    dib.pendown()
    dib.fillcolor(col)
    dib.begin_fill()
    dib.setx(x+ancho)
    dib.sety(y+alto)
    dib.setx(x)
    dib.sety(y)
    dib.end_fill()

rectangulo(-310,-310,620,620,"white")
rectangulo(-260,100,160,160,"red")
rectangulo(100,-260,160,160,"blue")
rectangulo(-260,-260,160,160,"yellow")
rectangulo(100,100,160,160,"green")
a=-300
while a<300:
    rectangulo(a,-60,40,40,"white")
    rectangulo(-60,a,40,40,"white")
    rectangulo(a,-20,40,40,"white")
    rectangulo(-20,a,40,40,"white")
    rectangulo(a,20,40,40,"white")
    rectangulo(20,a,40,40,"white")
    a=a+40
rectangulo(-260,-8,250,16,"red")
rectangulo(10,-8,250,16,"blue")
rectangulo(-8,-260,16,250,"yellow")
rectangulo(-8,10,16,250,"green")
dib.hideturtle()

rojo=turtle.Turtle()
rojo.shape("turtle")
rojo.color("black","red")
rojo.penup()
rojo.setpos(-280,80)
rojo.setheading(270)
cont_rojo=0

azul=turtle.Turtle()
azul.shape("turtle")
azul.color("black","blue")
azul.penup()
azul.setpos(280,-80)
azul.setheading(90)
cont_azul=0

amarillo=turtle.Turtle()
amarillo.shape("turtle")
amarillo.color("black","yellow")
amarillo.penup()
amarillo.setpos(-80,-280)
amarillo.setheading(0)
cont_amarillo=0

verde=turtle.Turtle()
verde.shape("turtle")
verde.color("black","green")
verde.penup()
verde.setpos(80,280)
verde.setheading(180)
cont_verde=0

def caminar(tortuga,cont,dado):
    while dado>0 and cont<65:
        tortuga.forward(40)
        cont=cont+1
        dado=dado-1
        if cont==3:
            tortuga.left(90)
        if cont==9:
            tortuga.right(90)
        if cont==15:
            tortuga.left(90)
        if cont==17:
            tortuga.left(90)
        if cont==23:
            tortuga.right(90)
        if cont==29:
            tortuga.left(90)
        if cont==31:
            tortuga.left(90)
        if cont==37:
            tortuga.right(90)
        if cont==43:
            tortuga.left(90)
        if cont==45:
            tortuga.left(90)
        if cont==51:
            tortuga.right(90)
        if cont==57:
            tortuga.left(90)
        if cont==58:
            tortuga.left(90)
    if dado>0:
        print("Te pasaste por",dado)
        tortuga.backward(40*dado)
        cont=cont-dado
    return cont

def revisar(tortuga,nombre):
    global cont_rojo,cont_azul,cont_amarillo,cont_verde
    if nombre!="rojo" and cont_rojo>0 and tortuga.distance(rojo)<1:
        print("El",nombre,"se comio al rojo")
        rojo.setpos(-280,80)
        cont_rojo=0
    if nombre!="azul" and cont_azul>0 and tortuga.distance(azul)<1:
        print("El",nombre,"se comio al azul")
        azul.setpos(280,-80)
        cont_azul=0
    if nombre!="amarillo" and cont_amarillo>0 and tortuga.distance(amarillo)<1:
        print("El",nombre,"se comio al amarillo")
        amarillo.setpos(-80,-280)
        cont_amarillo=0
    if nombre!="verde" and cont_verde>0 and tortuga.distance(verde)<1:
        print("El",nombre,"se comio al verde")
        verde.setpos(80,280)
        cont_verde=0

personas=0
while personas!=2 and personas!=3 and personas!=4:
    personas=int(input("Bienvenidos a Turtludo, ¿cuantas personas son? (2, 3 o 4): "))
sigue="si"
while sigue=="si":
    if personas>=1 and sigue=="si":
        repetir="si"
        while repetir=="si":
            tiro=input("Jugador 1 (rojo) escriba l para tirar: ")
            if tiro=="l":
                dado=random.randint(1,6)
                print("Su numero es:",dado)
                cont_rojo=caminar(rojo,cont_rojo,dado)
                revisar(rojo,"rojo")
                if dado!=6:
                    repetir="no"
                if cont_rojo==65:
                    print("El jugador 1 es el ganador de Turtludo")
                    repetir="no"
                    sigue="no"
    if personas>=2 and sigue=="si":
        repetir="si"
        while repetir=="si":
            tiro=input("Jugador 2 (azul) escriba l para tirar: ")
            if tiro=="l":
                dado=random.randint(1,6)
                print("Su numero es:",dado)
                cont_azul=caminar(azul,cont_azul,dado)
                revisar(azul,"azul")
                if dado!=6:
                    repetir="no"
                if cont_azul==65:
                    print("El jugador 2 es el ganador de Turtludo")
                    repetir="no"
                    sigue="no"
    if personas>=3 and sigue=="si":
        repetir="si"
        while repetir=="si":
            tiro=input("Jugador 3 (amarillo) escriba l para tirar: ")
            if tiro=="l":
                dado=random.randint(1,6)
                print("Su numero es:",dado)
                cont_amarillo=caminar(amarillo,cont_amarillo,dado)
                revisar(amarillo,"amarillo")
                if dado!=6:
                    repetir="no"
                if cont_amarillo==65:
                    print("El jugador 3 es el ganador de Turtludo")
                    repetir="no"
                    sigue="no"
    if personas>=4 and sigue=="si":
        repetir="si"
        while repetir=="si":
            tiro=input("Jugador 4 (verde) escriba l para tirar: ")
            if tiro=="l":
                dado=random.randint(1,6)
                print("Su numero es:",dado)
                cont_verde=caminar(verde,cont_verde,dado)
                revisar(verde,"verde")
                if dado!=6:
                    repetir="no"
                if cont_verde==65:
                    print("El jugador 4 es el ganador de Turtludo")
                    repetir="no"
                    sigue="no"
