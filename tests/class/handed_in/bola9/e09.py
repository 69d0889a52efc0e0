# tarea billar
import random
import time
import msvcrt

posx = random.sample(range(2, 68), 9)
posy = []
for i in range(9):
    posy.append(random.randint(2, 17))
jugador1 = []
jugador2 = []
bola = 1
camino = []

def es_tronera(x, y):
    if y == 0 or y == 19:
        if x <= 3 or x >= 66 or (x >= 33 and x <= 36):
            return True
    return False

def imprimir():
    for y in range(20):
        fila = ""
        for x in range(70):
            letra = " "
            if (x, y) in camino:
                letra = "."
            if x == 0 or x == 69 or y == 0 or y == 19:
                letra = "+"
            if es_tronera(x, y):
                letra = "█"
            for n in range(9, bola - 1, -1):
                if posx[n - 1] == x and posy[n - 1] == y:
                    letra = str(n)
            fila = fila + letra
        print(fila)

def lanzar():
    camino.clear()
    print("Hacia arriba o hacia abajo? (flecha)")
    t = b""
    while t != b"H" and t != b"P":
        t = msvcrt.getch()
    sy = -1 if t == b"H" else 1
    print("Y hacia la izquierda o la derecha? (flecha)")
    while t != b"K" and t != b"M":
        t = msvcrt.getch()
    sx = -1 if t == b"K" else 1
    x = posx[bola - 1]
    y = posy[bola - 1]
    quedan = 3
    while quedan > 0:
        camino.append((x, y))
        if es_tronera(x + sx, y + sy):
            return True
        if y + sy < 1 or y + sy > 18:
            sy = -sy
            quedan = quedan - 1
        elif x + sx < 1 or x + sx > 68:
            sx = -sx
            quedan = quedan - 1
        else:
            x = x + sx
            y = y + sy
    posx[bola - 1] = x
    posy[bola - 1] = y
    print("Ya dio sus 3 rebotes y sigue en la mesa")
    return False

r = input("Quieren jugar bola 9? (Si/No): ")
if r.lower().startswith("s"):
    hora = time.time()
    imprimir()
    while True:
        print("*** Jugador 1, bola", bola, "***")
        if lanzar():
            print("Muy bien, metiste la", bola)
            jugador1.append(bola)
            bola = bola + 1
        imprimir()
        if bola == 10 or time.time() - hora > 180:
            break
        print("*** Jugador 2, bola", bola, "***")
        if lanzar():
            print("Muy bien, metiste la", bola)
            jugador2.append(bola)
            bola = bola + 1
        imprimir()
        if bola == 10 or time.time() - hora > 180:
            break
    if bola < 10:
        print("Ya pasaron los 3 minutos")
    print("El jugador 1 metio", len(jugador1), "bolas y le faltaron", 9 - len(jugador1))
    print("El jugador 2 metio", len(jugador2), "bolas y le faltaron", 9 - len(jugador2))
    if len(jugador1) == len(jugador2):
        print("Es un empate")
    elif len(jugador1) > len(jugador2):
        print("El ganador es el jugador 1")
    else:
        print("El ganador es el jugador 2")
print("Chau")
