import turtle
import random

L = 45   # lado de la casilla
turtle.setup(760, 760)
turtle.speed(0)
turtle.hideturtle()

# tablero, son 4 brazos iguales
v = 0
while v < 4:
    if v == 0:
        turtle.fillcolor("light blue")
    if v == 1:
        turtle.fillcolor("light green")
    if v == 2:
        turtle.fillcolor("pink")
    if v == 3:
        turtle.fillcolor("khaki")
    turtle.penup()
    turtle.goto(0, 0)
    turtle.setheading(90 * v - 45)
    turtle.pendown()
    turtle.begin_fill()
    turtle.forward(L * 0.7071)
    turtle.left(45)
    turtle.forward(6 * L)
    turtle.left(90)
    turtle.forward(L)
    turtle.left(90)
    turtle.forward(6 * L)
    turtle.goto(0, 0)
    turtle.end_fill()
    turtle.penup()
    turtle.setheading(90 * v)
    turtle.forward(L / 2)
    turtle.right(90)
    turtle.forward(1.5 * L)
    turtle.left(90)
    turtle.pendown()
    w = 0
    while w < 21:
        turtle.forward(L)
        turtle.left(90)
        turtle.forward(L)
        turtle.left(90)
        turtle.forward(L)
        turtle.left(90)
        turtle.forward(L)
        turtle.left(90)
        w = w + 1
        if w % 3 == 0:
            turtle.right(90)
            turtle.forward(2 * L)
            turtle.left(90)
            turtle.forward(L)
        else:
            turtle.left(90)
            turtle.forward(L)
            turtle.right(90)
    v = v + 1

cx = [-7,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-6,-5,-4,-3,-2,-1,0]
cy = [2,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]
lapices = [turtle.Turtle(visible=False), turtle.Turtle(visible=False), turtle.Turtle(visible=False), turtle.Turtle(visible=False)]
lugar = [0, 0, 0, 0]

def dibujar(q):
    i = va[q]
    t = lapices[q]
    t.speed(0)
    t.clear()
    if q == 0:
        x = cx[i] * L
        y = cy[i] * L
        t.fillcolor("red")
    if q == 1:
        x = -cx[i] * L
        y = -cy[i] * L
        t.fillcolor("blue")
    if q == 2:
        x = -cy[i] * L
        y = cx[i] * L
        t.fillcolor("yellow")
    if q == 3:
        x = cy[i] * L
        y = -cx[i] * L
        t.fillcolor("green")
    lugar[q] = (x, y)
    t.penup()
    t.goto(x, y - 15)
    t.pendown()
    t.begin_fill()
    t.circle(15)
    t.end_fill()

opcion = ""
while opcion != "3":
    print("===== MENU =====")
    print("1) Jugar")
    print("2) Instrucciones")
    print("3) Salir")
    opcion = input("Opcion: ")
    if opcion == "2":
        print("Da la vuelta, sube por tu color y cae justo en el medio.")
    if opcion == "1":
        lapices[2].clear()
        lapices[3].clear()
        num = input("Numero de jugadores: ")
        while num != "2" and num != "3" and num != "4":
            print("Solo 2, 3 o 4!")
            num = input("Numero de jugadores: ")
        num = int(num)
        va = [0, 0, 0, 0]
        q = 0
        while q < num:
            dibujar(q)
            q = q + 1
        q = 0
        listo = 0
        while listo == 0:
            e = input("Turno jugador " + str(q + 1) + ". Lanzar con l: ")
            if e == "l":
                dado = random.randint(1, 6)
                print("Cayo", dado)
                hasta = va[q] + dado
                while va[q] < hasta and va[q] < 65:
                    va[q] = va[q] + 1
                    dibujar(q)
                while hasta > 65:
                    hasta = hasta - 1
                    va[q] = va[q] - 1
                    dibujar(q)
                z = 0
                while z < num:
                    if z != q and lugar[z] == lugar[q]:
                        print("Jugador", z + 1, "eliminado, a comenzar otra vez")
                        va[z] = 0
                        dibujar(z)
                    z = z + 1
                if va[q] == 65:
                    print("GANADOR: JUGADOR", q + 1)
                    listo = 1
                if dado < 6:
                    q = q + 1
                    if q == num:
                        q = 0
print("Chao")
