import turtle
import random

# las fichas van dejando su huella y se guian por el borde de la cruz
COLORES = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
INICIO = {1: (-280, 80, 270), 2: (280, -80, 90), 3: (-80, -280, 0), 4: (80, 280, 180)}


def arquitecto():
    a = turtle.Turtle()
    a.hideturtle()
    a.speed(0)
    for jugador, rumbo in ((1, 180), (3, 270), (2, 0), (4, 90)):
        for lejos in range(1, 8):
            for carril in (-1, 0, 1):
                a.penup()
                a.home()
                a.setheading(rumbo)
                a.forward(40 * lejos - 20)
                a.left(90)
                a.forward(40 * carril - 20)
                a.pendown()
                a.fillcolor(COLORES[jugador] if carril == 0 and lejos < 7 else "white")
                a.begin_fill()
                for i in range(4):
                    a.forward(40)
                    a.right(90)
                a.end_fill()


def a_la_base(j):
    t = tortuga[j]
    t.penup()
    t.clear()
    t.goto(INICIO[j][0], INICIO[j][1])
    t.setheading(INICIO[j][2])
    t.pendown()
    cuenta[j] = 0


def un_cuadro(j):
    t = tortuga[j]
    t.forward(40)
    cuenta[j] += 1
    par = sorted([abs(round(t.xcor())), abs(round(t.ycor()))])
    if cuenta[j] in (56, 57) or (par == [40, 280] and cuenta[j] > 1):
        t.left(90)
    elif par == [40, 40]:
        t.right(90)


def resolver(j, dado):
    hasta_meta = 63 - cuenta[j]
    for i in range(min(dado, hasta_meta)):
        un_cuadro(j)
    for i in range(dado - hasta_meta):
        tortuga[j].backward(40)
        cuenta[j] -= 1
    for k in tortuga:
        if k != j and tortuga[k].distance(tortuga[j]) < 15:
            print("\tChoque: sale del camino el jugador", k)
            a_la_base(k)


arquitecto()
tortuga = {}
cuenta = {}
respuesta = input("Estimado usuario, indique cuántos jugadores habrá: ")
while respuesta.strip() not in ("2", "3", "4"):
    print("Lamentablemente solo se admiten 2, 3 o 4.")
    respuesta = input("Estimado usuario, indique cuántos jugadores habrá: ")
for j in range(1, int(respuesta) + 1):
    tortuga[j] = turtle.Turtle("turtle")
    tortuga[j].color(COLORES[j])
    tortuga[j].pensize(3)
    a_la_base(j)

j = 1
while True:
    print("Corresponde el turno al jugador", j)
    if input("\tSírvase ingresar la letra l: ").lower() != "l":
        continue
    dado = random.randrange(1, 7)
    print("\tValor del dado:", dado)
    resolver(j, dado)
    if cuenta[j] == 63:
        break
    if dado != 6:
        j = 1 if j == len(tortuga) else j + 1
print("Se declara ganador al jugador número", j)
input("Presione Enter para cerrar.")
