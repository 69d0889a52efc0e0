import turtle
import random
#-------------------TABLERO-------------------
turtle.speed(0)
turtle.ht()
#parte del rojo
turtle.pu()
turtle.goto(-260,-20)
turtle.color("black","salmon")
turtle.pd()
turtle.begin_fill()
turtle.goto(-20,-20)
turtle.goto(0,0)
turtle.goto(-20,20)
turtle.goto(-260,20)
turtle.goto(-260,-20)
turtle.end_fill()
turtle.pu()
turtle.goto(-20,60)
turtle.pd()
turtle.goto(-300,60)
turtle.goto(-300,20)
turtle.goto(-20,20)
turtle.goto(-20,-20)
turtle.goto(-300,-20)
turtle.goto(-300,-60)
turtle.goto(-20,-60)
q=0
while q<8:
    turtle.pu()
    turtle.goto(-300+40*q,60)
    turtle.pd()
    turtle.goto(-300+40*q,-60)
    q=q+1
#parte del azul
turtle.pu()
turtle.goto(260,20)
turtle.color("black","light blue")
turtle.pd()
turtle.begin_fill()
turtle.goto(20,20)
turtle.goto(0,0)
turtle.goto(20,-20)
turtle.goto(260,-20)
turtle.goto(260,20)
turtle.end_fill()
turtle.pu()
turtle.goto(20,-60)
turtle.pd()
turtle.goto(300,-60)
turtle.goto(300,-20)
turtle.goto(20,-20)
turtle.goto(20,20)
turtle.goto(300,20)
turtle.goto(300,60)
turtle.goto(20,60)
q=0
while q<8:
    turtle.pu()
    turtle.goto(300-40*q,-60)
    turtle.pd()
    turtle.goto(300-40*q,60)
    q=q+1
#parte del amarillo
turtle.pu()
turtle.goto(20,-260)
turtle.color("black","khaki")
turtle.pd()
turtle.begin_fill()
turtle.goto(20,-20)
turtle.goto(0,0)
turtle.goto(-20,-20)
turtle.goto(-20,-260)
turtle.goto(20,-260)
turtle.end_fill()
turtle.pu()
turtle.goto(-60,-20)
turtle.pd()
turtle.goto(-60,-300)
turtle.goto(-20,-300)
turtle.goto(-20,-20)
turtle.goto(20,-20)
turtle.goto(20,-300)
turtle.goto(60,-300)
turtle.goto(60,-20)
q=0
while q<8:
    turtle.pu()
    turtle.goto(-60,-300+40*q)
    turtle.pd()
    turtle.goto(60,-300+40*q)
    q=q+1
#parte del verde
turtle.pu()
turtle.goto(-20,260)
turtle.color("black","light green")
turtle.pd()
turtle.begin_fill()
turtle.goto(-20,20)
turtle.goto(0,0)
turtle.goto(20,20)
turtle.goto(20,260)
turtle.goto(-20,260)
turtle.end_fill()
turtle.pu()
turtle.goto(60,20)
turtle.pd()
turtle.goto(60,300)
turtle.goto(20,300)
turtle.goto(20,20)
turtle.goto(-20,20)
turtle.goto(-20,300)
turtle.goto(-60,300)
turtle.goto(-60,20)
q=0
while q<8:
    turtle.pu()
    turtle.goto(60,300-40*q)
    turtle.pd()
    turtle.goto(-60,300-40*q)
    q=q+1
#-------------------FICHAS-------------------
lapiz1=turtle.Turtle()
lapiz1.ht()
lapiz1.pu()
lapiz1.speed(0)
rojox=-280
rojoy=80
rojon=0
def dibujarrojo():
    lapiz1.clear()
    lapiz1.goto(rojox,rojoy)
    lapiz1.dot(26,"red")
lapiz2=turtle.Turtle()
lapiz2.ht()
lapiz2.pu()
lapiz2.speed(0)
azulx=280
azuly=-80
azuln=0
def dibujarazul():
    lapiz2.clear()
    lapiz2.goto(azulx,azuly)
    lapiz2.dot(26,"blue")
lapiz3=turtle.Turtle()
lapiz3.ht()
lapiz3.pu()
lapiz3.speed(0)
amarillox=-80
amarilloy=-280
amarillon=0
def dibujaramarillo():
    lapiz3.clear()
    lapiz3.goto(amarillox,amarilloy)
    lapiz3.dot(26,"yellow")
lapiz4=turtle.Turtle()
lapiz4.ht()
lapiz4.pu()
lapiz4.speed(0)
verdex=80
verdey=280
verden=0
def dibujarverde():
    lapiz4.clear()
    lapiz4.goto(verdex,verdey)
    lapiz4.dot(26,"green")
#-------------------JUEGO-------------------
print("Bienvenido a turtludo el juego mas misterioso del mundo")
print("reglas: con 6 tiras otravez, si te pisan vuelves al comienzo")
ok=0
while ok==0:
    gente=input("ingrese cuantos jugadores (en numero): ")
    if gente=="2":
        dibujarrojo()
        dibujarazul()
        ok=2
    elif gente=="3":
        dibujarrojo()
        dibujarazul()
        dibujaramarillo()
        ok=3
    elif gente=="4":
        dibujarrojo()
        dibujarazul()
        dibujaramarillo()
        dibujarverde()
        ok=4
    else:
        print("nooo, asi no se puede jugar")
va="rojo"
while va!="nadie":
    if va=="rojo":
        z=input("JUGADOR 1 tu turno, pon la letra l: ")
        if z=="l":
            D=random.randint(1,6)
            print("wow un",D)
            w=0
            rebote=0
            while w<D:
                if rojon==65:
                    rebote=1
                if rebote==1:
                    rojox=rojox-40
                    rojon=rojon-1
                else:
                    if rojon<3 or (rojon>=9 and rojon<15) or (rojon>=45 and rojon<51) or rojon==57:
                        rojoy=rojoy-40
                    if (rojon>=3 and rojon<9) or rojon==15 or rojon==16 or (rojon>=23 and rojon<29) or rojon>=58:
                        rojox=rojox+40
                    if (rojon>=17 and rojon<23) or rojon==29 or rojon==30 or (rojon>=37 and rojon<43):
                        rojoy=rojoy+40
                    if (rojon>=31 and rojon<37) or rojon==43 or rojon==44 or (rojon>=51 and rojon<57):
                        rojox=rojox-40
                    rojon=rojon+1
                dibujarrojo()
                w=w+1
            if rojox==azulx and rojoy==azuly:
                print("pisaste al azul!!")
                azulx=280
                azuly=-80
                azuln=0
                dibujarazul()
            if rojox==amarillox and rojoy==amarilloy:
                print("pisaste al amarillo!!")
                amarillox=-80
                amarilloy=-280
                amarillon=0
                dibujaramarillo()
            if rojox==verdex and rojoy==verdey:
                print("pisaste al verde!!")
                verdex=80
                verdey=280
                verden=0
                dibujarverde()
            if rojon==65:
                print("GANASTE JUGADOR 1 :D")
                va="nadie"
            elif D==6:
                print("te toca otravez")
            else:
                va="azul"
    elif va=="azul":
        z=input("JUGADOR 2 tu turno, pon la letra l: ")
        if z=="l":
            D=random.randint(1,6)
            print("wow un",D)
            w=0
            rebote=0
            while w<D:
                if azuln==65:
                    rebote=1
                if rebote==1:
                    azulx=azulx+40
                    azuln=azuln-1
                else:
                    if azuln<3 or (azuln>=9 and azuln<15) or (azuln>=45 and azuln<51) or azuln==57:
                        azuly=azuly+40
                    if (azuln>=3 and azuln<9) or azuln==15 or azuln==16 or (azuln>=23 and azuln<29) or azuln>=58:
                        azulx=azulx-40
                    if (azuln>=17 and azuln<23) or azuln==29 or azuln==30 or (azuln>=37 and azuln<43):
                        azuly=azuly-40
                    if (azuln>=31 and azuln<37) or azuln==43 or azuln==44 or (azuln>=51 and azuln<57):
                        azulx=azulx+40
                    azuln=azuln+1
                dibujarazul()
                w=w+1
            if azulx==rojox and azuly==rojoy:
                print("pisaste al rojo!!")
                rojox=-280
                rojoy=80
                rojon=0
                dibujarrojo()
            if azulx==amarillox and azuly==amarilloy:
                print("pisaste al amarillo!!")
                amarillox=-80
                amarilloy=-280
                amarillon=0
                dibujaramarillo()
            if azulx==verdex and azuly==verdey:
                print("pisaste al verde!!")
                verdex=80
                verdey=280
                verden=0
                dibujarverde()
            if azuln==65:
                print("GANASTE JUGADOR 2 :D")
                va="nadie"
            elif D==6:
                print("te toca otravez")
            elif ok==2:
                va="rojo"
            else:
                va="amarillo"
    elif va=="amarillo":
        z=input("JUGADOR 3 tu turno, pon la letra l: ")
        if z=="l":
            D=random.randint(1,6)
            print("wow un",D)
            w=0
            rebote=0
            while w<D:
                if amarillon==65:
                    rebote=1
                if rebote==1:
                    amarilloy=amarilloy-40
                    amarillon=amarillon-1
                else:
                    if amarillon<3 or (amarillon>=9 and amarillon<15) or (amarillon>=45 and amarillon<51) or amarillon==57:
                        amarillox=amarillox+40
                    if (amarillon>=3 and amarillon<9) or amarillon==15 or amarillon==16 or (amarillon>=23 and amarillon<29) or amarillon>=58:
                        amarilloy=amarilloy+40
                    if (amarillon>=17 and amarillon<23) or amarillon==29 or amarillon==30 or (amarillon>=37 and amarillon<43):
                        amarillox=amarillox-40
                    if (amarillon>=31 and amarillon<37) or amarillon==43 or amarillon==44 or (amarillon>=51 and amarillon<57):
                        amarilloy=amarilloy-40
                    amarillon=amarillon+1
                dibujaramarillo()
                w=w+1
            if amarillox==rojox and amarilloy==rojoy:
                print("pisaste al rojo!!")
                rojox=-280
                rojoy=80
                rojon=0
                dibujarrojo()
            if amarillox==azulx and amarilloy==azuly:
                print("pisaste al azul!!")
                azulx=280
                azuly=-80
                azuln=0
                dibujarazul()
            if amarillox==verdex and amarilloy==verdey:
                print("pisaste al verde!!")
                verdex=80
                verdey=280
                verden=0
                dibujarverde()
            if amarillon==65:
                print("GANASTE JUGADOR 3 :D")
                va="nadie"
            elif D==6:
                print("te toca otravez")
            elif ok==3:
                va="rojo"
            else:
                va="verde"
    elif va=="verde":
        z=input("JUGADOR 4 tu turno, pon la letra l: ")
        if z=="l":
            D=random.randint(1,6)
            print("wow un",D)
            w=0
            rebote=0
            while w<D:
                if verden==65:
                    rebote=1
                if rebote==1:
                    verdey=verdey+40
                    verden=verden-1
                else:
                    if verden<3 or (verden>=9 and verden<15) or (verden>=45 and verden<51) or verden==57:
                        verdex=verdex-40
                    if (verden>=3 and verden<9) or verden==15 or verden==16 or (verden>=23 and verden<29) or verden>=58:
                        verdey=verdey-40
                    if (verden>=17 and verden<23) or verden==29 or verden==30 or (verden>=37 and verden<43):
                        verdex=verdex+40
                    if (verden>=31 and verden<37) or verden==43 or verden==44 or (verden>=51 and verden<57):
                        verdey=verdey+40
                    verden=verden+1
                dibujarverde()
                w=w+1
            if verdex==rojox and verdey==rojoy:
                print("pisaste al rojo!!")
                rojox=-280
                rojoy=80
                rojon=0
                dibujarrojo()
            if verdex==azulx and verdey==azuly:
                print("pisaste al azul!!")
                azulx=280
                azuly=-80
                azuln=0
                dibujarazul()
            if verdex==amarillox and verdey==amarilloy:
                print("pisaste al amarillo!!")
                amarillox=-80
                amarilloy=-280
                amarillon=0
                dibujaramarillo()
            if verden==65:
                print("GANASTE JUGADOR 4 :D")
                va="nadie"
            elif D==6:
                print("te toca otravez")
            else:
                va="rojo"
print("chao")
