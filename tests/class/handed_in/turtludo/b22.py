import turtle
import random

# cada ficha guarda su x, su y, y si ya entro a la flecha
w = turtle.Turtle()
w.speed(0)
w.ht()
def cuadricula(x, y, c):
    w.up(); w.goto(x-20, y-20); w.down()
    w.fillcolor(c); w.begin_fill()
    w.setx(x+20); w.sety(y+20); w.setx(x-20); w.sety(y-20)
    w.end_fill()
for k in range(40, 281, 40):
    for m in (-40, 40):
        cuadricula(k, m, "white"); cuadricula(-k, m, "white")
        cuadricula(m, k, "white"); cuadricula(m, -k, "white")
    cuadricula(-k, 0, "red" if k < 280 else "white")
    cuadricula(k, 0, "blue" if k < 280 else "white")
    cuadricula(0, -k, "yellow" if k < 280 else "white")
    cuadricula(0, k, "green" if k < 280 else "white")

partida = [[-280, 80], [280, -80], [-80, -280], [80, 280]]
puerta = [[-240, 40], [240, -40], [-40, -240], [40, 240]]
hacia = [[40, 0], [-40, 0], [0, 40], [0, -40]]

def un_paso(n):
    x, y = lugar[n]
    if adentro[n]:
        return [x + hacia[n][0], y + hacia[n][1]]
    if lugar[n] == puerta[n]:
        adentro[n] = True
        return [-6 * hacia[n][0], -6 * hacia[n][1]]
    if x == -280 and y > -40: y -= 40
    elif x == 280 and y < 40: y += 40
    elif y == -280 and x < 40: x += 40
    elif y == 280 and x > -40: x -= 40
    elif x == -40 and y != 40: y -= 40
    elif x == 40 and y != -40: y += 40
    elif y == -40: x += 40
    else: x -= 40
    return [x, y]

print("Buenas! Esto es TurtLudo")
z = int(input("jugadores?? "))
while z < 2 or 4 < z:
    z = int(input("ponga 2, 3 o 4 pues: "))
lugar = partida[:z]
adentro = [False] * z
bichos = []
for n in range(z):
    b = turtle.Turtle("turtle")
    b.color("black", ["red", "blue", "yellow", "green"][n])
    b.up()
    b.goto(lugar[n][0], lugar[n][1])
    bichos.append(b)

n = 0
while True:
    print("va el", ["1ro", "2do", "3ro", "4to"][n])
    if input("tirar? (l) ") != "l":
        continue
    suerte = random.randint(1, 6)
    print("cayo", suerte)
    resto = suerte
    while resto > 0 and lugar[n] != [0, 0]:
        lugar[n] = un_paso(n)
        bichos[n].goto(lugar[n][0], lugar[n][1])
        resto -= 1
    if resto > 0:
        print("te pasaste por", resto)
        lugar[n] = [-resto * hacia[n][0], -resto * hacia[n][1]]
        bichos[n].goto(lugar[n][0], lugar[n][1])
    if lugar[n] == [0, 0]:
        print("listo, gano el jugador", n + 1)
        break
    for m in range(z):
        if m != n and lugar[m] == lugar[n]:
            lugar[m] = partida[m]
            bichos[m].goto(lugar[m][0], lugar[m][1])
            print("el", m + 1, "se regresa")
    if suerte != 6:
        n = (n + 1) % z
