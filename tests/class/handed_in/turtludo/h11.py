import turtle
import random

X = [-280,-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,-40,0,
     40,40,40,40,40,40,40,80,120,160,200,240,280,280,280,240,200,160,120,80,
     40,40,40,40,40,40,40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240,
     -240,-200,-160,-120,-80,-40,0]
Y = [80,40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240,-280,-280,
     -280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,-40,0,40,40,40,40,40,40,
     40,80,120,160,200,240,280,280,280,240,200,160,120,80,40,40,40,40,40,40,
     0,0,0,0,0,0,0]
# los colores van en el orden de la vuelta
COL = ["red", "yellow", "blue", "green"]
ORDEN = [0, 2, 1, 3]

def xy(c, p):
    if c == 0: return X[p], Y[p]
    if c == 1: return -Y[p], X[p]
    if c == 2: return -X[p], -Y[p]
    return Y[p], -X[p]

def dibujo():
    turtle.tracer(0)
    turtle.ht()
    for c in range(4):
        for p in range(1, 63):
            if p < 15 or p > 56:
                x, y = xy(c, p)
                turtle.pu()
                turtle.goto(x + 20, y - 20)
                turtle.seth(45)
                turtle.pd()
                turtle.fillcolor(COL[c] if p > 56 else "snow")
                turtle.begin_fill()
                turtle.circle(28.28, steps=4)
                turtle.end_fill()
    turtle.tracer(1)

def partida(n):
    for c in ORDEN[:n]:
        F[c] = turtle.Turtle("turtle")
        F[c].pu()
        F[c].color("black", COL[c])
        F[c].goto(xy(c, 0))
    while True:
        for num in range(n):
            c = ORDEN[num]
            cubo = 6
            while cubo == 6:
                while input(">> Jugador " + str(num + 1) + " lanza (l) ") != "l":
                    print(">> ???")
                cubo = random.randint(1, 6)
                print(">> cayo en", cubo)
                atras = False
                for i in range(cubo):
                    atras = atras or P[c] == 63
                    P[c] += -1 if atras else 1
                    F[c].goto(xy(c, P[c]))
                if P[c] == 63:
                    return c + 1
                for e in F:
                    if e != c and xy(e, P[e]) == xy(c, P[c]):
                        print(">> ficha comida")
                        P[e] = 0
                        F[e].goto(xy(e, 0))

F = {}
P = [0, 0, 0, 0]
dibujo()
n = int(input(">> Jugadores: "))
while n not in [2, 3, 4]:
    n = int(input(">> Solo 2, 3 o 4. Jugadores: "))
print(">> FIN. El ganador es el jugador", partida(n))
