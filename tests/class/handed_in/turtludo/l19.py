import turtle
from random import randint
def derecha(t):
    t.setheading(0)
    t.forward(40)
def arriba(t):
    t.setheading(90)
    t.forward(40)
def izquierda(t):
    t.setheading(180)
    t.forward(40)
def abajo(t):
    t.setheading(270)
    t.forward(40)

m=turtle.Turtle()
m.speed(0)
def hacer_brazo(x0,y0,columnas,filas):
    f=0
    while f<filas:
        c=0
        while c<columnas:
            m.penup()
            m.goto(x0+c*40,y0+f*40)
            m.pendown()
            derecha(m)
            arriba(m)
            izquierda(m)
            abajo(m)
            c=c+1
        f=f+1
hacer_brazo(-300,-60,15,3)
hacer_brazo(-60,60,3,6)
hacer_brazo(-60,-300,3,6)
m.width(10)
m.penup()
m.home()
m.color("red")
m.pendown()
m.setheading(180)
m.forward(280)
m.penup()
m.home()
m.color("blue")
m.pendown()
m.setheading(0)
m.forward(280)
m.penup()
m.home()
m.color("yellow")
m.pendown()
m.setheading(270)
m.forward(280)
m.penup()
m.home()
m.color("green")
m.pendown()
m.setheading(90)
m.forward(280)
m.hideturtle()

def recorrido1(k):
    if k>0 and k<=3:
        abajo(T1)
    if k>3 and k<=9:
        derecha(T1)
    if k>9 and k<=15:
        abajo(T1)
    if k>15 and k<=17:
        derecha(T1)
    if k>17 and k<=23:
        arriba(T1)
    if k>23 and k<=29:
        derecha(T1)
    if k>29 and k<=31:
        arriba(T1)
    if k>31 and k<=37:
        izquierda(T1)
    if k>37 and k<=43:
        arriba(T1)
    if k>43 and k<=45:
        izquierda(T1)
    if k>45 and k<=51:
        abajo(T1)
    if k>51 and k<=57:
        izquierda(T1)
    if k>57 and k<=58:
        abajo(T1)
    if k>58 and k<=65:
        derecha(T1)
def recorrido2(k):
    if k>0 and k<=3:
        arriba(T2)
    if k>3 and k<=9:
        izquierda(T2)
    if k>9 and k<=15:
        arriba(T2)
    if k>15 and k<=17:
        izquierda(T2)
    if k>17 and k<=23:
        abajo(T2)
    if k>23 and k<=29:
        izquierda(T2)
    if k>29 and k<=31:
        abajo(T2)
    if k>31 and k<=37:
        derecha(T2)
    if k>37 and k<=43:
        abajo(T2)
    if k>43 and k<=45:
        derecha(T2)
    if k>45 and k<=51:
        arriba(T2)
    if k>51 and k<=57:
        derecha(T2)
    if k>57 and k<=58:
        arriba(T2)
    if k>58 and k<=65:
        izquierda(T2)
def recorrido3(k):
    if k>0 and k<=3:
        derecha(T3)
    if k>3 and k<=9:
        arriba(T3)
    if k>9 and k<=15:
        derecha(T3)
    if k>15 and k<=17:
        arriba(T3)
    if k>17 and k<=23:
        izquierda(T3)
    if k>23 and k<=29:
        arriba(T3)
    if k>29 and k<=31:
        izquierda(T3)
    if k>31 and k<=37:
        abajo(T3)
    if k>37 and k<=43:
        izquierda(T3)
    if k>43 and k<=45:
        abajo(T3)
    if k>45 and k<=51:
        derecha(T3)
    if k>51 and k<=57:
        abajo(T3)
    if k>57 and k<=58:
        derecha(T3)
    if k>58 and k<=65:
        arriba(T3)
def recorrido4(k):
    if k>0 and k<=3:
        izquierda(T4)
    if k>3 and k<=9:
        abajo(T4)
    if k>9 and k<=15:
        izquierda(T4)
    if k>15 and k<=17:
        abajo(T4)
    if k>17 and k<=23:
        derecha(T4)
    if k>23 and k<=29:
        abajo(T4)
    if k>29 and k<=31:
        derecha(T4)
    if k>31 and k<=37:
        arriba(T4)
    if k>37 and k<=43:
        derecha(T4)
    if k>43 and k<=45:
        arriba(T4)
    if k>45 and k<=51:
        izquierda(T4)
    if k>51 and k<=57:
        arriba(T4)
    if k>57 and k<=58:
        izquierda(T4)
    if k>58 and k<=65:
        abajo(T4)

while True:
    N=int(input("Jugadores?? "))
    if N>1 and N<5:
        break
    print("nooo, de 2 a 4")
T1=turtle.Turtle()
T1.shape("arrow")
T1.color("red")
T1.penup()
T1.goto(-280,80)
K1=0
T2=turtle.Turtle()
T2.shape("arrow")
T2.color("blue")
T2.penup()
T2.goto(280,-80)
K2=0
T3=turtle.Turtle()
T3.shape("arrow")
T3.color("yellow")
T3.penup()
T3.goto(-80,-280)
K3=0
T4=turtle.Turtle()
T4.shape("arrow")
T4.color("green")
T4.penup()
T4.goto(80,280)
K4=0
if N!=4:
    T4.hideturtle()
if N==2:
    T3.hideturtle()
while True:
    if N>=1:
        while input("Tira el jugador 1 (pon l) ")!="l":
            print("pon l porfa")
        D=randint(1,6)
        print("te toco",D)
        if D==6:
            print("un seis!! tiras otra vez")
        while D>0 and K1<65:
            K1=K1+1
            recorrido1(K1)
            D=D-1
        T1.backward(40*D)
        K1=K1-D
        if abs(T1.xcor()-T2.xcor())<2 and abs(T1.ycor()-T2.ycor())<2:
            K2=0
            T2.goto(280,-80)
            print("chao azul")
        if abs(T1.xcor()-T3.xcor())<2 and abs(T1.ycor()-T3.ycor())<2:
            K3=0
            T3.goto(-80,-280)
            print("chao amarillo")
        if abs(T1.xcor()-T4.xcor())<2 and abs(T1.ycor()-T4.ycor())<2:
            K4=0
            T4.goto(80,280)
            print("chao verde")
        if K1==65:
            print("GANASTE JUGADOR 1")
            break
    if N>=2:
        while input("Tira el jugador 2 (pon l) ")!="l":
            print("pon l porfa")
        D=randint(1,6)
        print("te toco",D)
        if D==6:
            print("un seis!! tiras otra vez")
        while D>0 and K2<65:
            K2=K2+1
            recorrido2(K2)
            D=D-1
        T2.backward(40*D)
        K2=K2-D
        if abs(T2.xcor()-T1.xcor())<2 and abs(T2.ycor()-T1.ycor())<2:
            K1=0
            T1.goto(-280,80)
            print("chao rojo")
        if abs(T2.xcor()-T3.xcor())<2 and abs(T2.ycor()-T3.ycor())<2:
            K3=0
            T3.goto(-80,-280)
            print("chao amarillo")
        if abs(T2.xcor()-T4.xcor())<2 and abs(T2.ycor()-T4.ycor())<2:
            K4=0
            T4.goto(80,280)
            print("chao verde")
        if K2==65:
            print("GANASTE JUGADOR 2")
            break
    if N>=3:
        while input("Tira el jugador 3 (pon l) ")!="l":
            print("pon l porfa")
        D=randint(1,6)
        print("te toco",D)
        if D==6:
            print("un seis!! tiras otra vez")
        while D>0 and K3<65:
            K3=K3+1
            recorrido3(K3)
            D=D-1
        T3.backward(40*D)
        K3=K3-D
        if abs(T3.xcor()-T1.xcor())<2 and abs(T3.ycor()-T1.ycor())<2:
            K1=0
            T1.goto(-280,80)
            print("chao rojo")
        if abs(T3.xcor()-T2.xcor())<2 and abs(T3.ycor()-T2.ycor())<2:
            K2=0
            T2.goto(280,-80)
            print("chao azul")
        if abs(T3.xcor()-T4.xcor())<2 and abs(T3.ycor()-T4.ycor())<2:
            K4=0
            T4.goto(80,280)
            print("chao verde")
        if K3==65:
            print("GANASTE JUGADOR 3")
            break
    if N==4:
        while input("Tira el jugador 4 (pon l) ")!="l":
            print("pon l porfa")
        D=randint(1,6)
        print("te toco",D)
        if D==6:
            print("un seis!! tiras otra vez")
        while D>0 and K4<65:
            K4=K4+1
            recorrido4(K4)
            D=D-1
        T4.backward(40*D)
        K4=K4-D
        if abs(T4.xcor()-T1.xcor())<2 and abs(T4.ycor()-T1.ycor())<2:
            K1=0
            T1.goto(-280,80)
            print("chao rojo")
        if abs(T4.xcor()-T2.xcor())<2 and abs(T4.ycor()-T2.ycor())<2:
            K2=0
            T2.goto(280,-80)
            print("chao azul")
        if abs(T4.xcor()-T3.xcor())<2 and abs(T4.ycor()-T3.ycor())<2:
            K3=0
            T3.goto(-80,-280)
            print("chao amarillo")
        if K4==65:
            print("GANASTE JUGADOR 4")
            break
