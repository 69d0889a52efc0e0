# tarea bola 9
import random, os, time
import msvcrt

mesa = []
for i in range(20):
    fila = []
    for j in range(70):
        if i == 0 or i == 19:
            fila.append("═")
        elif j == 0 or j == 69:
            fila.append("║")
        else:
            fila.append(" ")
    mesa.append(fila)

mesa[0][0] = "█"
mesa[0][35] = "█"
mesa[0][69] = "█"
mesa[19][0] = "█"
mesa[19][35] = "█"
mesa[19][69] = "█"

filas = random.sample(range(2, 18), 9)
columnas = random.sample(range(2, 68), 9)
for b in range(9):
    mesa[filas[b]][columnas[b]] = str(b + 1)

bolas_j1 = []
bolas_j2 = []
jugador = 1


def imprimir():
    os.system("cls")
    for fila in mesa:
        print("".join(fila))
    print("turno: jugador " + str(jugador))
    print("flechas = disparar   q = salir")


def disparo(a, b):
    while 0 < filas[0] + a < 19 and 0 < columnas[0] + b < 69:
        mesa[filas[0]][columnas[0]] = " "
        filas[0] += a
        columnas[0] += b
        for k in range(8, -1, -1):
            mesa[filas[k]][columnas[k]] = str(k + 1)
        imprimir()
        time.sleep(0.08)


def resultados():
    pass


while True:
    imprimir()
    t = ord(msvcrt.getch())
    if t == 113:
        break
    if t == 224:
        t = ord(msvcrt.getch())
        if t == 72:
            disparo(-1, 1)
        if t == 80:
            disparo(1, -1)
        if t == 75:
            disparo(-1, -1)
        if t == 77:
            disparo(1, 1)
        if jugador == 1:
            jugador = 2
        else:
            jugador = 1

resultados()
print("chau")
