import turtle
import random

ventana = turtle.Screen()
ventana.title("TurtLudo - haga clic en esta ventana y use la tecla L")
ventana.tracer(0)
regla = turtle.Turtle(visible=False)
colores = ["red", "blue", "yellow", "green"]

def girar(p, j):
    x, y = p
    return {0: (x, y), 1: (-x, -y), 2: (-y, x), 3: (y, -x)}[j]

def figura(puntos, j, c):
    regla.up()
    regla.goto(girar(puntos[0], j))
    regla.down()
    regla.fillcolor(c)
    regla.begin_fill()
    for p in puntos[1:] + puntos[:1]:
        regla.goto(girar(p, j))
    regla.end_fill()

for j in range(4):
    figura([(-300, 60), (-60, 60), (-60, 300), (-300, 300)], j, colores[j])
    for x in range(-300, -60, 40):
        for y in (-60, -20, 20):
            figura([(x, y), (x + 40, y), (x + 40, y + 40), (x, y + 40)], j, colores[j] if y == -20 and x > -300 else "white")
    figura([(-60, 60), (0, 0), (-60, -60)], j, colores[j])
ventana.update()

# las esquinas de adentro son parte de las flechas, se pasan en diagonal
ida = list(range(80, 281, 40))
via = [(-280, 80), (-280, 40), (-280, 0)]
via += [(-k, -40) for k in ida[::-1]] + [(-40, -k) for k in ida] + [(0, -280)]
via += [(40, -k) for k in ida[::-1]] + [(k, -40) for k in ida] + [(280, 0)]
via += [(k, 40) for k in ida[::-1]] + [(40, k) for k in ida] + [(0, 280)]
via += [(-40, k) for k in ida[::-1]] + [(-k, 40) for k in ida]
via += [(x, 0) for x in range(-280, 1, 40)]
tope = len(via) - 1

n = 0
while n < 2 or n > 4:
    s = input("Jugadores (mín. 2, máx. 4): ")
    n = int(s) if s.isdigit() else 0
fichas = []
for j in range(n):
    f = turtle.Turtle("turtle")
    f.up()
    f.color("black", colores[j])
    f.goto(girar(via[0], j))
    f.paso = 0
    fichas.append(f)
ventana.tracer(1)
toca = 0

def al_apretar():
    global toca
    ventana.onkey(None, "l")
    f = fichas[toca]
    d = random.randint(1, 6)
    print("Jugador", toca + 1, "tiró un", d)
    for k in range(f.paso + 1, f.paso + d + 1):
        f.paso = k if k <= tope else tope - (k - tope)
        f.goto(girar(via[f.paso], toca))
    if f.paso == tope:
        print("Partida terminada: triunfa el jugador", toca + 1)
        ventana.bye()
        return
    for j, g in enumerate(fichas):
        if g is not f and g.distance(f) < 1:
            print("El jugador", j + 1, "es devuelto a su base")
            g.paso = 0
            g.goto(girar(via[0], j))
    if d < 6:
        toca = (toca + 1) % n
    print("Jugador", toca + 1, ": presione l en el tablero")
    ventana.onkey(al_apretar, "l")

print("Jugador 1 : presione l en el tablero")
ventana.onkey(al_apretar, "l")
ventana.listen()
ventana.mainloop()
