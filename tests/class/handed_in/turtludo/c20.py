import turtle
import random

# cada letra es una casilla, o = blanca
plano = ["......ooo......", "......oGo......", "......oGo......", "......oGo......",
         "......oGo......", "......oGo......", "oooooooGooooooo", "oRRRRRR.BBBBBBo",
         "oooooooYooooooo", "......oYo......", "......oYo......", "......oYo......",
         "......oYo......", "......oYo......", "......ooo......"]
tonos = {"o": "white", "R": "red", "B": "blue", "Y": "yellow", "G": "green"}
turtle.delay(0)
obrero = turtle.Turtle("square")
obrero.up()
obrero.shapesize(2, 2, 2)
for f in range(15):
    for c in range(15):
        if plano[f][c] != ".":
            obrero.goto(c*40-280, 280-f*40)
            obrero.fillcolor(tonos[plano[f][c]])
            obrero.stamp()
obrero.ht()
turtle.delay(10)

filas = [5,6,7]+[8]*7+[9,10,11,12,13,14,14,14,13,12,11,10,9]+[8]*7+[7]+[6]*7+[5,4,3,2,1,0,0,0,1,2,3,4,5]+[6]*6+[7]*7
colus = [0,0,0,0,1,2,3,4,5]+[6]*7+[7]+[8]*7+[9,10,11,12,13,14,14,14,13,12,11,10,9]+[8]*7+[7]+[6]*7+[5,4,3,2,1,1,2,3,4,5,6,7]

def punto(j):
    x = colus[estado[j]]*40-280
    y = 280-filas[estado[j]]*40
    return [(x, y), (-x, -y), (-y, x), (y, -x)][j]

input("Bienvenido a TURTLUDO! Presiona ENTER para empezar")
ok = False
while ok == False:
    num = input("Elige: 2, 3 o 4 jugadores: ")
    if num == "2" or num == "3" or num == "4":
        ok = True
    else:
        print("Opcion no valida :(")
num = int(num)
estado = [0, 0, 0, 0]
peones = []
for j in range(num):
    p = turtle.Turtle("triangle")
    p.up()
    p.color("black", tonos["RBYG"[j]])
    p.goto(punto(j))
    peones.append(p)
j = 0
tiros = 0
while estado[j] != 63:
    entrada = input("\n>> Jugador " + str(j+1) + " <<  escribe l: ")
    if entrada == "l" or entrada == "L":
        tiros = tiros + 1
        dado = random.randint(1, 6)
        print("Te salio " + ["uno", "dos", "tres", "cuatro", "cinco", "seis"][dado-1])
        estado[j] = estado[j] + dado
        final = estado[j]
        for e in range(final-dado+1, final+1):
            estado[j] = e if e <= 63 else 126-e
            peones[j].goto(punto(j))
        for w in range(num):
            if w != j and punto(w) == punto(j):
                estado[w] = 0
                peones[w].goto(punto(w))
                print("Lo siento jugador " + str(w+1) + ", partes de cero")
        if dado != 6 and estado[j] != 63:
            j = j + 1
            if j == num:
                j = 0
print("Gana el jugador " + str(j+1) + ". Se tiro el dado " + str(tiros) + " veces")
turtle.done()
