import turtle as tt
import random as rd

# el recorrido sin las esquinas de adentro, como el ludo de mi casa
cuarto = [(-7,1),(-7,0),(-7,-1),(-6,-1),(-5,-1),(-4,-1),(-3,-1),(-2,-1),
          (-1,-2),(-1,-3),(-1,-4),(-1,-5),(-1,-6)]
vuelta = cuarto + [(-y,x) for x,y in cuarto] + [(-x,-y) for x,y in cuarto] + [(y,-x) for x,y in cuarto]
rutas = [
    [(-7,2)] + vuelta + [(-i,0) for i in range(6,-1,-1)],
    [(7,-2)] + vuelta[26:] + vuelta[:26] + [(i,0) for i in range(6,-1,-1)],
    [(-2,-7)] + vuelta[13:] + vuelta[:13] + [(0,-i) for i in range(6,-1,-1)],
    [(2,7)] + vuelta[39:] + vuelta[:39] + [(0,i) for i in range(6,-1,-1)]]
tonos = ["red","blue","gold","green"]
FIN = len(rutas[0]) - 1

sello = tt.Turtle("square")
sello.shapesize(2)
sello.penup()
sello.speed(0)
sello.color("black","white")
for x,y in vuelta:
    sello.goto(x*40,y*40)
    sello.stamp()
for k in range(4):
    sello.color("black",tonos[k])
    for x,y in rutas[k][53:-1]:
        sello.goto(x*40,y*40)
        sello.stamp()
sello.hideturtle()

def poner(k):
    x,y = rutas[k][donde[k]]
    piezas[k].goto(x*40,y*40)

while True:
    try:
        cuantos = int(input("¿Cuántas personas van a jugar? "))
        if 2 <= cuantos <= 4:
            break
    except ValueError:
        pass
    print("Mínimo dos y máximo cuatro, porfa")
nombres, piezas, donde = [], [], []
for k in range(cuantos):
    nombres.append(input(f"Nombre del jugador {k+1}: "))
    p = tt.Turtle("circle")
    p.color("black",tonos[k])
    p.penup()
    piezas.append(p)
    donde.append(0)
    poner(k)

k = 0
while True:
    while input(f"{nombres[k]}, lanza con l: ").strip().lower() != "l":
        pass
    cara = rd.choice([1,2,3,4,5,6])
    print(f"{nombres[k]} sacó {cara}")
    for meta in range(donde[k]+1, donde[k]+cara+1):
        donde[k] = FIN - abs(FIN - meta)
        poner(k)
    if donde[k] == FIN:
        print(f"¡¡{nombres[k]} (jugador {k+1}) es el campeón!!")
        break
    for otro in range(cuantos):
        if otro != k and rutas[otro][donde[otro]] == rutas[k][donde[k]]:
            print(f"Uy, {nombres[otro]} parte de cero")
            donde[otro] = 0
            poner(otro)
    print("   faltan:", " | ".join(f"{a} {FIN-b}" for a,b in zip(nombres,donde)))
    if cara == 6:
        print("Otra vez tú")
    else:
        k = (k+1) % cuantos
tt.done()
