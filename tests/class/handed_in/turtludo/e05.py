import turtle as tt
import random as rd

RUTA = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*5 + "S" + "E"*6
ANG = {"E": 0, "N": 90, "O": 180, "S": 270}
datos = [["red", -280, 80, 0], ["blue", 280, -80, 180], ["gold", -80, -280, 90], ["green", 80, 280, 270]]

def pintar():
    s = tt.Turtle()
    s.hideturtle()
    s.speed(0)
    s.shape("square")
    s.shapesize(2)
    s.penup()
    for i in range(-7, 8):
        for j in range(-7, 8):
            if abs(i) < 2 or abs(j) < 2:
                c = "white"
                if j == 0 and -7 < i < 0:
                    c = "salmon"
                if j == 0 and 0 < i < 7:
                    c = "sky blue"
                if i == 0 and -7 < j < 0:
                    c = "khaki"
                if i == 0 and 0 < j < 7:
                    c = "light green"
                s.color("black", c)
                s.goto(i * 40, j * 40)
                s.stamp()

print("Hola! Bienvenidos al ludo de las tortugas")
if input("Quieren leer las instrucciones? (Si/No) ").lower() == "si":
    print("Den la vuelta y suban por su flecha. Hay que llegar justo.")
    print("Pueden comerse entre ustedes y el seis da otro tiro.")
pintar()
cuantos = int(input("Cuantas tortugas compiten? "))
while not 2 <= cuantos <= 4:
    cuantos = int(input("Mmm no, de dos a cuatro porfa: "))
T = []
P = []
for i in range(cuantos):
    T.append(tt.Turtle(shape="turtle"))
    T[i].color(datos[i][0])
    T[i].penup()
    T[i].setpos(datos[i][1], datos[i][2])
    P.append(0)

i = 0
while True:
    print("-------------------------")
    letra = input("Tortuga %d, pon l: " % (i + 1))
    if letra != "l":
        continue
    dado = rd.randint(1, 6)
    print("Te toco un %d" % dado)
    while dado > 0 and P[i] < len(RUTA):
        T[i].setheading(ANG[RUTA[P[i]]] + datos[i][3])
        T[i].forward(40)
        P[i] += 1
        dado -= 1
    while dado > 0:
        T[i].backward(40)
        P[i] -= 1
        dado -= 1
    for k in range(cuantos):
        if k != i and T[k].distance(T[i]) < 10:
            print("Ñam! chao tortuga %d" % (k + 1))
            T[k].setpos(datos[k][1], datos[k][2])
            P[k] = 0
    if P[i] == len(RUTA):
        break
    if dado == 6:
        print("Que suerte, sigues tu")
    else:
        i += 1
        if i == cuantos:
            i = 0
print("Tenemos ganador: jugador %d" % (i + 1))
tt.mainloop()
