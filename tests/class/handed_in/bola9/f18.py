import random

# tarea billar
bolas = []
for i in range(9):
    while True:
        b = [random.randint(3, 66), random.randint(2, 17)]
        if b not in bolas:
            break
    bolas.append(b)

def ver():
    for y in range(20):
        linea = ""
        for x in range(70):
            if [x, y] in bolas:
                linea = linea + str(bolas.index([x, y]) + 1)
            elif y in (0, 19) and x in (0, 35, 69):
                linea = linea + "█"
            elif y in (0, 19):
                linea = linea + "-"
            elif x in (0, 69):
                linea = linea + "|"
            else:
                linea = linea + " "
        print(linea)

def tiempo():
    pass

def ganador():
    pass

turno = 1
print("BIENVENIDOS AL BILLAR")
while True:
    ver()
    print("Jugador", turno, "tiene la bola 1")
    d = input("Para donde? (w a s d, x para terminar): ")
    if d == "x":
        break
    if d == "w":
        dx, dy = 0, -1
    elif d == "s":
        dx, dy = 0, 1
    elif d == "a":
        dx, dy = -1, 0
    elif d == "d":
        dx, dy = 1, 0
    else:
        print("esa letra no sirve")
        continue
    while 0 < bolas[0][0] + dx < 69 and 0 < bolas[0][1] + dy < 19:
        bolas[0][0] += dx
        bolas[0][1] += dy
    print("La bola llego hasta", bolas[0])
    if turno == 1:
        turno = 2
    else:
        turno = 1
print("Gracias por jugar")
