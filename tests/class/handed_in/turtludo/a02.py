from turtle import *
from random import randint

# ---------- dibujo ----------
def cuadro(x, y, c):
    up()
    goto(x - 20, y - 20)
    down()
    fillcolor(c)
    begin_fill()
    for lado in range(4):
        fd(40)
        lt(90)
    end_fill()

def punta(a, b, c):
    up()
    goto(0, 0)
    down()
    fillcolor(c)
    begin_fill()
    goto(a)
    goto(b)
    goto(0, 0)
    end_fill()

def tablero():
    speed(0)
    delay(0)
    ht()
    for i in range(-7, 8):
        for j in range(-7, 8):
            if abs(i) <= 1 or abs(j) <= 1:
                c = "white"
                if j == 0 and -7 < i < 0: c = "red"
                if j == 0 and 0 < i < 7: c = "blue"
                if i == 0 and -7 < j < 0: c = "yellow"
                if i == 0 and 0 < j < 7: c = "green"
                cuadro(i * 40, j * 40, c)
    punta((-20, 20), (-20, -20), "red")
    punta((20, 20), (20, -20), "blue")
    punta((-20, -20), (20, -20), "yellow")
    punta((-20, 20), (20, 20), "green")
    delay(10)

# ---------- recorridos ----------
# A arriba, B abajo, D derecha, I izquierda
oeste = "BB" + "D" * 6 + "B" * 6
sur = "DD" + "A" * 6 + "D" * 6
este = "AA" + "I" * 6 + "A" * 6
norte = "II" + "B" * 6 + "I" * 6
ruta = {1: "B" + (oeste + sur + este + norte)[:-1] + "B" + "D" * 6,
        2: "A" + (este + norte + oeste + sur)[:-1] + "A" + "I" * 6,
        3: "D" + (sur + este + norte + oeste)[:-1] + "D" + "A" * 6,
        4: "I" + (norte + oeste + sur + este)[:-1] + "I" + "B" * 6}
angulo = {"D": 0, "A": 90, "I": 180, "B": 270}
base = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
pinta = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
tortu = {}
pasos = {}

def mover(j, cuanto):
    t = tortu[j]
    while cuanto > 0 and pasos[j] < 63:
        t.seth(angulo[ruta[j][pasos[j]]])
        t.fd(40)
        pasos[j] += 1
        cuanto -= 1
    if cuanto > 0:
        print("Uy, te pasaste por", cuanto)
        t.bk(40 * cuanto)
        pasos[j] -= cuanto
    for otro in tortu:
        if otro != j and t.distance(tortu[otro]) < 5:
            print("Te comiste al jugador", otro, "!!")
            tortu[otro].goto(base[otro])
            pasos[otro] = 0

def tirar(j):
    letra = ""
    while letra != "l":
        letra = input("Jugador " + str(j) + " tira el dado con l -> ").lower()
    d = randint(1, 6)
    print("Te salio un", d)
    return d

print("*** T U R T L U D O ***")
tablero()
cant = int(input("Cuantos van a jugar? "))
while cant < 2 or cant > 4:
    cant = int(input("Tienen que ser 2, 3 o 4. Cuantos van a jugar? "))
for j in range(1, cant + 1):
    tortu[j] = Turtle()
    tortu[j].shape("turtle")
    tortu[j].color("black", pinta[j])
    tortu[j].up()
    tortu[j].goto(base[j])
    pasos[j] = 0

campeon = 0
while campeon == 0:
    for j in range(1, cant + 1):
        d = tirar(j)
        mover(j, d)
        if pasos[j] == 6:
            print("Con 6 te toca de nuevo")
            d = tirar(j)
            mover(j, d)
        if pasos[j] == 63:
            campeon = j
            break
print("FELICIDADES JUGADOR", campeon, "GANASTE")
exitonclick()
