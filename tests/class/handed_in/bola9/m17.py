import random, time, msvcrt

bolas = []
for i in range(9):
    p = [random.randint(4, 65), random.randint(3, 16)]
    while p in bolas:
        p = [random.randint(4, 65), random.randint(3, 16)]
    bolas.append(p)

troneras = [[1, 1], [2, 1], [34, 1], [35, 1], [67, 1], [68, 1],
            [1, 18], [2, 18], [34, 18], [35, 18], [67, 18], [68, 18]]
lista1 = []
lista2 = []
num = 0
jug = 1


def imprimir():
    texto = "\033[2J\033[H"
    for y in range(20):
        for x in range(70):
            if [x, y] in bolas[num:]:
                texto += str(bolas.index([x, y], num) + 1)
            elif [x, y] in troneras:
                texto += "█"
            elif y == 0 or y == 19:
                texto += "_"
            elif x == 0 or x == 69:
                texto += "|"
            else:
                texto += " "
        texto += "\n"
    print(texto + "Es el turno del jugador " + str(jug))
    print("llevan", len(lista1), "y", len(lista2))


print("Bienvenidos al billar")
input("enter para empezar ")
while num <= 9:
    x = bolas[num][0]
    y = bolas[num][1]
    imprimir()
    tecla = ord(msvcrt.getch())
    if tecla == 224:
        tecla = ord(msvcrt.getch())
        a = 0
        b = 0
        if tecla == 72:
            a = 1
            b = -1
        if tecla == 77:
            a = 1
            b = 1
        if tecla == 80:
            a = -1
            b = 1
        if tecla == 75:
            a = -1
            b = -1
        if a != 0:
            r = 0
            while True:
                if x + a == 0 or x + a == 69:
                    a = a * -1
                    r = r + 1
                if y + b == 0 or y + b == 19:
                    b = b * -1
                    r = r + 1
                if r >= 3:
                    break
                x = x + a
                y = y + b
                bolas[num] = [x, y]
                imprimir()
                time.sleep(0.03)
                if [x, y] in troneras:
                    if jug == 1:
                        lista1.append(num + 1)
                    if jug == 2:
                        lista2.append(num + 1)
                    num = num + 1
                    break
            if jug == 1:
                jug = 2
            else:
                jug = 1

print("Jugador 1 entronadas", len(lista1), "no entronadas", 9 - len(lista1))
print("Jugador 2 entronadas", len(lista2), "no entronadas", 9 - len(lista2))
if len(lista1) > len(lista2):
    print("Ganador jugador 1")
else:
    print("Ganador jugador 2")
