from turtle import *
import random

speed(0)
def cuad(x, y, k):
    penup(); goto(x - 20, y - 20); pendown()
    fillcolor(k)
    begin_fill()
    fd(40); lt(90); fd(40); lt(90); fd(40); lt(90); fd(40); lt(90)
    end_fill()

u = -7
while u < 8:
    for w in [-40, 0, 40]:
        cuad(u * 40, w, "white")
        cuad(w, u * 40, "white")
    u += 1
for u in [40, 80, 120, 160, 200, 240]:
    cuad(-u, 0, "red"); cuad(u, 0, "blue"); cuad(0, -u, "yellow"); cuad(0, u, "green")
hideturtle()

# w arriba, s abajo, a izquierda, d derecha
mov1 = "sss" "dddddd" "ssssss" "dd" "wwwwww" "dddddd" "ww" "aaaaaa" "wwwwww" "aa" "ssssss" "aaaaa" "s" "dddddd"
mov2 = "www" "aaaaaa" "wwwwww" "aa" "ssssss" "aaaaaa" "ss" "dddddd" "ssssss" "dd" "wwwwww" "ddddd" "w" "aaaaaa"
mov3 = "ddd" "wwwwww" "dddddd" "ww" "aaaaaa" "wwwwww" "aa" "ssssss" "aaaaaa" "ss" "dddddd" "sssss" "d" "wwwwww"
mov4 = "aaa" "ssssss" "aaaaaa" "ss" "dddddd" "ssssss" "dd" "wwwwww" "dddddd" "ww" "aaaaaa" "wwwww" "a" "ssssss"
movs = ["", mov1, mov2, mov3, mov4]
ini = [0, (-280, 80), (280, -80), (-80, -280), (80, 280)]
col = [0, "red", "blue", "yellow", "green"]
lleva = [0, 0, 0, 0, 0]
fi = [0]

def pasito(t, letra, cuanto):
    if letra == "w":
        t.sety(t.ycor() + cuanto)
    if letra == "s":
        t.sety(t.ycor() - cuanto)
    if letra == "a":
        t.setx(t.xcor() - cuanto)
    if letra == "d":
        t.setx(t.xcor() + cuanto)

nj = input("cuantos son: ")
while nj not in ["2", "3", "4"]:
    nj = input("asi no se puede jugar, cuantos son: ")
nj = int(nj)
for z in range(1, nj + 1):
    fi.append(Turtle())
    fi[z].shape("turtle")
    fi[z].fillcolor(col[z])
    fi[z].penup()
    fi[z].goto(ini[z])

z = 1
while max(lleva) < 63:
    print(">>> JUGADOR", z)
    if input("l? ") == "l":
        dd = random.randint(1, 6)
        print("numero:", dd)
        c = 0
        while c <= dd and lleva[z] < 63:
            pasito(fi[z], movs[z][lleva[z]], 40)
            lleva[z] += 1
            c += 1
        while c < dd:
            lleva[z] -= 1
            pasito(fi[z], movs[z][lleva[z]], -40)
            c += 1
        for y in range(1, nj + 1):
            if y != z and fi[y].position() == fi[z].position():
                fi[y].goto(ini[y])
                lleva[y] = 0
                print("jaja el", y, "se devuelve")
        if lleva[z] == 63:
            print("GANASTE JUGADOR", z)
        elif dd != 6:
            z = z + 1 if z < nj else 1
