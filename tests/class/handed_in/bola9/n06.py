import msvcrt
import os
import random
import time

xs = []
ys = []
while len(xs) < 9:
    a = random.randint(4, 65)
    b = random.randint(3, 16)
    if a not in xs:
        xs.append(a)
        ys.append(b)

lista1 = []
lista2 = []
errores1 = 0
errores2 = 0
bola = 0
turno = 1


def mesa():
    os.system("cls" if os.name == "nt" else "clear")
    print("_" * 70)
    for y in range(1, 19):
        if y == 1 or y == 18:
            linea = "|██" + " " * 31 + "██" + " " * 31 + "██|"
        else:
            linea = "|" + " " * 68 + "|"
        for i in range(8, bola - 1, -1):
            if ys[i] == y:
                linea = linea[:xs[i]] + str(i + 1) + linea[xs[i] + 1:]
        print(linea)
    print("-" * 70)
    print(nombre1, lista1, "   ", nombre2, lista2)
    if turno == 1:
        print("Dispara", nombre1)
    else:
        print("Dispara", nombre2)


nombre1 = input("como se llama el primer jugador? ")
nombre2 = input("como se llama el segundo jugador? ")

while bola < 9:
    mesa()
    t = msvcrt.getch()
    if t != b'\xe0':
        continue
    t = msvcrt.getch()
    if t == b'H':  # arriba
        mx = 1
        my = -1
    elif t == b'P':  # abajo
        mx = 1
        my = 1
    elif t == b'K':  # izquierda
        mx = -1
        my = -1
    elif t == b'M':  # derecha
        mx = 1
        my = 1
    else:
        continue
    cont = 0
    metio = False
    while cont < 3 and metio == False:
        if xs[bola] + mx > 68:
            mx = -1
            cont = cont + 1
        elif xs[bola] + mx < 1:
            mx = 1
            cont = cont + 1
        elif ys[bola] + my > 18:
            my = -1
            cont = cont + 1
        elif ys[bola] + my < 1:
            my = 1
            cont = cont + 1
        else:
            xs[bola] = xs[bola] + mx
            ys[bola] = ys[bola] + my
            if ys[bola] == 1 or ys[bola] == 18:
                if xs[bola] in [1, 2, 34, 35, 67, 68]:
                    metio = True
            mesa()
            time.sleep(0.03)
    if turno == 1:
        if metio == True:
            bola = bola + 1
            lista1.append(bola)
        else:
            errores1 = errores1 + 1
        turno = 2
    else:
        if metio == True:
            bola = bola + 1
            lista2.append(bola)
        else:
            errores2 = errores2 + 1
        turno = 1

os.system("cls" if os.name == "nt" else "clear")
print("FIN")
print(nombre1, "entrono", len(lista1), "y no entrono", errores1)
print(nombre2, "entrono", len(lista2), "y no entrono", errores2)
if len(lista1) > len(lista2):
    print("el ganador es", nombre1)
else:
    print("el ganador es", nombre2)
