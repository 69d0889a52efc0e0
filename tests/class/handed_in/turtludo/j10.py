import turtle
import random
turtle.title("Tarea 1")
turtle.speed(0)
turtle.hideturtle()
def cuadrito(x,y,relleno):
    turtle.penup()
    turtle.setx(x-20)
    turtle.sety(y-20)
    turtle.pendown()
    turtle.fillcolor(relleno)
    turtle.begin_fill()
    turtle.setx(x+20)
    turtle.sety(y+20)
    turtle.setx(x-20)
    turtle.sety(y-20)
    turtle.end_fill()

#las casillas de afuera van de la 0 a la 55
def lugar(c):
    if c==0:
        return -280,40
    elif c==1:
        return -280,0
    elif c>=2 and c<=8:
        return -360+40*c,-40
    elif c>=9 and c<=14:
        return -40,280-40*c
    elif c==15:
        return 0,-280
    elif c>=16 and c<=22:
        return 40,40*c-920
    elif c>=23 and c<=28:
        return 40*c-840,-40
    elif c==29:
        return 280,0
    elif c>=30 and c<=36:
        return 1480-40*c,40
    elif c>=37 and c<=42:
        return 40,40*c-1400
    elif c==43:
        return 0,280
    elif c>=44 and c<=50:
        return -40,2040-40*c
    else:
        return 1960-40*c,40
c=0
while c<56:
    x,y=lugar(c)
    cuadrito(x,y,"white")
    c=c+1
c=0
while c<6:
    cuadrito(-240+40*c,0,"red")
    c=c+1
c=0
while c<6:
    cuadrito(240-40*c,0,"blue")
    c=c+1
c=0
while c<6:
    cuadrito(0,-240+40*c,"yellow")
    c=c+1
c=0
while c<6:
    cuadrito(0,240-40*c,"green")
    c=c+1

valido=False
while valido==False:
    cantidad=int(input("Porfavor indique cuantos jugadores son: "))
    if cantidad==2 or cantidad==3 or cantidad==4:
        valido=True
    else:
        print("Lo sentimos, no es posible jugar con",cantidad)
jug_rojo=turtle.Turtle()
jug_rojo.penup()
jug_rojo.shape("circle")
jug_rojo.color("black","red")
jug_rojo.goto(-280,80)
suma_rojo=0
jug_azul=turtle.Turtle()
jug_azul.penup()
jug_azul.shape("circle")
jug_azul.color("black","blue")
jug_azul.goto(280,-80)
suma_azul=0
jug_amarillo=turtle.Turtle()
jug_amarillo.penup()
jug_amarillo.shape("circle")
jug_amarillo.color("black","yellow")
jug_amarillo.goto(-80,-280)
suma_amarillo=0
jug_verde=turtle.Turtle()
jug_verde.penup()
jug_verde.shape("circle")
jug_verde.color("black","green")
jug_verde.goto(80,280)
suma_verde=0
termino=False
ronda=1
while termino==False:
    print("======= RONDA",ronda,"=======")
    repite=cantidad>=1
    while repite==True and termino==False:
        tecla=input("Jugador 1 lanze el dado (l): ")
        if tecla=="l":
            valor=random.randint(1,6)
            print("A obtenido un",valor)
            if suma_rojo+valor>65:
                print("Necesita el numero exacto para llegar")
            else:
                hasta=suma_rojo+valor
                while suma_rojo<hasta:
                    suma_rojo=suma_rojo+1
                    if suma_rojo<=58:
                        jug_rojo.goto(lugar((suma_rojo-1+0)%56))
                    else:
                        jug_rojo.goto(-280+40*(suma_rojo-58),0)
            if jug_rojo.position()==jug_azul.position():
                suma_azul=0
                jug_azul.goto(280,-80)
                print("La ficha del jugador 2 debe comensar otra vez")
            if jug_rojo.position()==jug_amarillo.position():
                suma_amarillo=0
                jug_amarillo.goto(-80,-280)
                print("La ficha del jugador 3 debe comensar otra vez")
            if jug_rojo.position()==jug_verde.position():
                suma_verde=0
                jug_verde.goto(80,280)
                print("La ficha del jugador 4 debe comensar otra vez")
            if suma_rojo==65:
                termino=True
                print("Felicidades jugador 1, usted gano la partida")
            if valor!=6:
                repite=False
    repite=cantidad>=2
    while repite==True and termino==False:
        tecla=input("Jugador 2 lanze el dado (l): ")
        if tecla=="l":
            valor=random.randint(1,6)
            print("A obtenido un",valor)
            if suma_azul+valor>65:
                print("Necesita el numero exacto para llegar")
            else:
                hasta=suma_azul+valor
                while suma_azul<hasta:
                    suma_azul=suma_azul+1
                    if suma_azul<=58:
                        jug_azul.goto(lugar((suma_azul-1+28)%56))
                    else:
                        jug_azul.goto(280-40*(suma_azul-58),0)
            if jug_azul.position()==jug_rojo.position():
                suma_rojo=0
                jug_rojo.goto(-280,80)
                print("La ficha del jugador 1 debe comensar otra vez")
            if jug_azul.position()==jug_amarillo.position():
                suma_amarillo=0
                jug_amarillo.goto(-80,-280)
                print("La ficha del jugador 3 debe comensar otra vez")
            if jug_azul.position()==jug_verde.position():
                suma_verde=0
                jug_verde.goto(80,280)
                print("La ficha del jugador 4 debe comensar otra vez")
            if suma_azul==65:
                termino=True
                print("Felicidades jugador 2, usted gano la partida")
            if valor!=6:
                repite=False
    repite=cantidad>=3
    while repite==True and termino==False:
        tecla=input("Jugador 3 lanze el dado (l): ")
        if tecla=="l":
            valor=random.randint(1,6)
            print("A obtenido un",valor)
            if suma_amarillo+valor>65:
                print("Necesita el numero exacto para llegar")
            else:
                hasta=suma_amarillo+valor
                while suma_amarillo<hasta:
                    suma_amarillo=suma_amarillo+1
                    if suma_amarillo<=58:
                        jug_amarillo.goto(lugar((suma_amarillo-1+14)%56))
                    else:
                        jug_amarillo.goto(0,-280+40*(suma_amarillo-58))
            if jug_amarillo.position()==jug_rojo.position():
                suma_rojo=0
                jug_rojo.goto(-280,80)
                print("La ficha del jugador 1 debe comensar otra vez")
            if jug_amarillo.position()==jug_azul.position():
                suma_azul=0
                jug_azul.goto(280,-80)
                print("La ficha del jugador 2 debe comensar otra vez")
            if jug_amarillo.position()==jug_verde.position():
                suma_verde=0
                jug_verde.goto(80,280)
                print("La ficha del jugador 4 debe comensar otra vez")
            if suma_amarillo==65:
                termino=True
                print("Felicidades jugador 3, usted gano la partida")
            if valor!=6:
                repite=False
    repite=cantidad>=4
    while repite==True and termino==False:
        tecla=input("Jugador 4 lanze el dado (l): ")
        if tecla=="l":
            valor=random.randint(1,6)
            print("A obtenido un",valor)
            if suma_verde+valor>65:
                print("Necesita el numero exacto para llegar")
            else:
                hasta=suma_verde+valor
                while suma_verde<hasta:
                    suma_verde=suma_verde+1
                    if suma_verde<=58:
                        jug_verde.goto(lugar((suma_verde-1+42)%56))
                    else:
                        jug_verde.goto(0,280-40*(suma_verde-58))
            if jug_verde.position()==jug_rojo.position():
                suma_rojo=0
                jug_rojo.goto(-280,80)
                print("La ficha del jugador 1 debe comensar otra vez")
            if jug_verde.position()==jug_azul.position():
                suma_azul=0
                jug_azul.goto(280,-80)
                print("La ficha del jugador 2 debe comensar otra vez")
            if jug_verde.position()==jug_amarillo.position():
                suma_amarillo=0
                jug_amarillo.goto(-80,-280)
                print("La ficha del jugador 3 debe comensar otra vez")
            if suma_verde==65:
                termino=True
                print("Felicidades jugador 4, usted gano la partida")
            if valor!=6:
                repite=False
    ronda=ronda+1
