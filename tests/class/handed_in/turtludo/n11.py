# turtludo version consola
# la vuelta tiene 56 casillas y despues viene la flecha
import random
random.seed(2020)   # para iniciar el random

print("*****************")
print("*   TURTLUDO    *")
print("*****************")
nj = input("Jugadores: ")
while nj != "2" and nj != "3" and nj != "4":
    print("Se juega de a 2, 3 o 4")
    nj = input("Jugadores: ")
nj = int(nj)

pos = [0, 0, 0, 0]
turno = 0
termino = 0
while termino == 0:
    if turno == 0:
        l = input("Jugador 1 (rojo) tire con l: ")
    if turno == 1:
        l = input("Jugador 2 (azul) tire con l: ")
    if turno == 2:
        l = input("Jugador 3 (amarillo) tire con l: ")
    if turno == 3:
        l = input("Jugador 4 (verde) tire con l: ")
    if l == "l":
        dado = random.randint(1, 6)
        print("dado =", dado)
        pos[turno] = pos[turno] + dado
        if pos[turno] > 65:
            print("se paso, se devuelve", pos[turno] - 65)
            pos[turno] = 65 - (pos[turno] - 65)
        # casilla de verdad de cada uno
        real = [(pos[0] - 1) % 56, (pos[1] + 27) % 56, (pos[2] + 13) % 56, (pos[3] + 41) % 56]
        k = 0
        while k < nj:
            if k != turno and pos[k] > 0 and pos[k] <= 58 and pos[turno] <= 58:
                if real[k] == real[turno]:
                    print("choque! el jugador", k + 1, "vuelve a 0")
                    pos[k] = 0
            k = k + 1
        print("rojo lleva", pos[0], "de 65")
        print("azul lleva", pos[1], "de 65")
        if nj > 2:
            print("amarillo lleva", pos[2], "de 65")
        if nj > 3:
            print("verde lleva", pos[3], "de 65")
        if pos[turno] == 65:
            termino = 1
        if dado != 6:
            turno = turno + 1
        if turno == nj:
            turno = 0
print("El ganador es el jugador", turno + 1)
