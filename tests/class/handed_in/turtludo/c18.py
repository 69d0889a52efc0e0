# no nos abre la ventana de turtle asi que va por consola
import random

def siguiente(x, y):
    if abs(x) == 280 and y != x//7:
        return x, y + x//7
    if abs(y) == 280 and x != -y//7:
        return x - y//7, y
    if y == -40 and x != -40:
        return x+40, y
    if y == 40 and x != 40:
        return x-40, y
    if x == -40:
        return x, y-40
    return x, y+40

def recorrido(x, y, fx, fy):
    lista = [(x, y)]
    while len(lista) < 57:
        x, y = siguiente(x, y)
        lista.append((x, y))
    k = 240
    while k >= 0:
        lista.append((fx*k, fy*k))
        k -= 40
    return lista

R = [recorrido(-280, 80, -1, 0), recorrido(280, -80, 1, 0),
     recorrido(-80, -280, 0, -1), recorrido(80, 280, 0, 1)]
NOM = ["rojo", "azul", "amarillo", "verde"]

def pedir():
    s = input("Digite cuantos jugadores hay: ")
    if s in ("2", "3", "4"):
        return int(s)
    print("Ese valor no sirve")
    return pedir()

def pasillo(j):
    print("   [" + "."*u[j] + NOM[j][:2].upper() + "."*(63-u[j]) + "]")

print("~~~ TurtLudo de texto ~~~")
n = pedir()
u = [0]*n
for j in range(n):
    print("Jugador", j+1, "es", NOM[j], "y sale de", R[j][0])
j = 0
while u[j] < 63:
    print()
    if input("Va el " + NOM[j] + ", digite l: ").strip().lower() == "l":
        valor = random.randint(1, 6)
        viejo = R[j][u[j]]
        u[j] += valor
        if u[j] > 63:
            u[j] = 63 - (u[j]-63)
            print("Se paso de la meta y se devuelve")
        print("Jugador", j+1, "tira un", valor, "y se mueve de", viejo, "a", R[j][u[j]])
        pasillo(j)
        for z in range(n):
            if z != j and R[z][u[z]] == R[j][u[j]]:
                u[z] = 0
                print("Ahi estaba el", NOM[z] + ", se regresa a", R[z][0])
        if u[j] == 63:
            print("FIN: gana el jugador", j+1)
        elif valor == 6:
            print("Vuelve a tirar")
        else:
            j = (j+1) % n
