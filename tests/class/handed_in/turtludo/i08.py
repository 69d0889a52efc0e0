#Tarea 1 progra
from turtle import Turtle, done
from random import randint

def coordenada(jug, casilla):
    #primero calculamos como si fuera el rojo
    if casilla == 0: x = -280; y = 80
    elif casilla <= 3: x = -280; y = 80 - 40*casilla
    elif casilla <= 9: x = -280 + 40*(casilla-3); y = -40
    elif casilla <= 15: x = -40; y = -40 - 40*(casilla-9)
    elif casilla <= 17: x = -40 + 40*(casilla-15); y = -280
    elif casilla <= 23: x = 40; y = -280 + 40*(casilla-17)
    elif casilla <= 29: x = 40 + 40*(casilla-23); y = -40
    elif casilla <= 31: x = 280; y = -40 + 40*(casilla-29)
    elif casilla <= 37: x = 280 - 40*(casilla-31); y = 40
    elif casilla <= 43: x = 40; y = 40 + 40*(casilla-37)
    elif casilla <= 45: x = 40 - 40*(casilla-43); y = 280
    elif casilla <= 51: x = -40; y = 280 - 40*(casilla-45)
    elif casilla <= 57: x = -40 - 40*(casilla-51); y = 40
    else: x = -280 + 40*(casilla-58); y = 0
    if jug == 1: return x, y
    if jug == 2: return -x, -y
    if jug == 3: return -y, x
    return y, -x

def color_de(jug):
    if jug == 1: return "red"
    if jug == 2: return "blue"
    if jug == 3: return "yellow"
    return "green"

pepe = Turtle()
pepe.speed(0)
def caja(punto, relleno):
    pepe.up()
    pepe.setpos(punto[0]+20, punto[1]+20)
    pepe.down()
    pepe.fillcolor(relleno)
    pepe.begin_fill()
    for lado in range(4):
        pepe.right(90)
        pepe.forward(40)
    pepe.end_fill()

for c in range(1, 57):
    caja(coordenada(1, c), "white")
for jug in range(1, 5):
    for c in range(59, 65):
        caja(coordenada(jug, c), color_de(jug))
pepe.ht()

N = int(input("Jugadores? "))
while not (1 < N < 5):
    print("Ingrese un valor entre 2 y 4")
    N = int(input("Jugadores? "))

ficha = [None]
lugar = [None]
for jug in range(1, N+1):
    ficha.append(Turtle("triangle"))
    ficha[jug].color("black", color_de(jug))
    ficha[jug].up()
    ficha[jug].setpos(coordenada(jug, 0))
    lugar.append(0)

def comer(jug):
    for rival in range(1, N+1):
        if rival != jug and lugar[rival] == lugar[jug]:
            print("Oh no! el jugador", rival, "parte de nuevo")
            lugar[rival] = 0
            ficha[rival].setpos(coordenada(rival, 0))

def turno(jug):
    tecla = ""
    while tecla != "l":
        tecla = input("Jugador "+str(jug)+" lance el dado (l): ")
    dado = randint(1, 6)
    print("Jugador", jug, "saco", dado)
    ida = min(dado, 65 - lugar[jug])
    for mov in [1]*ida + [-1]*(dado-ida):
        lugar[jug] += mov
        ficha[jug].setpos(coordenada(jug, lugar[jug]))
    comer(jug)
    if lugar[jug] == 65:
        return True
    if dado == 6:
        print("Repite jugada")
        return turno(jug)
    return False

jug = 1
while not turno(jug):
    jug += 1
    if jug > N:
        jug = 1
print("Gano el jugador", jug, ":D")
done()
