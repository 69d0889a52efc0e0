# juego de billar bola 9
import os, time, random, msvcrt
os.system("")

def escribir(x, y, texto):
    print("\033[" + str(y) + ";" + str(x) + "H" + texto, end="", flush=True)

def hacer_mesa():
    os.system("cls")
    for i in range(1, 71):
        escribir(i, 3, "═")
    for i in range(1, 71):
        escribir(i, 22, "═")
    for i in range(3, 23):
        escribir(1, i, "║")
    for i in range(3, 23):
        escribir(70, i, "║")
    escribir(2, 4, "███")
    escribir(34, 4, "███")
    escribir(67, 4, "███")
    escribir(2, 21, "███")
    escribir(34, 21, "███")
    escribir(67, 21, "███")

def poner_bolas():
    i = 8
    while i >= bola - 1:
        escribir(posx[i], posy[i], str(i + 1))
        i = i - 1

opcion = ""
while opcion != "1":
    print("====== BOLA 9 ======")
    print("1. Jugar")
    print("2. Instrucciones")
    print("3. Salir")
    opcion = input("Elija una opcion: ")
    if opcion == "2":
        print("Dispare con las flechas. La bola rebota 3 veces. Gana el que mete mas.")
    if opcion == "3":
        raise SystemExit

posx = random.sample(range(5, 67), 9)
posy = random.sample(range(5, 21), 9)
bola = 1
turno = 1
lista1 = []
lista2 = []
tiros1 = 0
tiros2 = 0
while bola <= 9:
    hacer_mesa()
    poner_bolas()
    escribir(1, 1, "Turno: Jugador " + str(turno) + "     Bola en juego: " + str(bola))
    escribir(1, 23, "Puntos J1 = " + str(len(lista1)) + "     Puntos J2 = " + str(len(lista2)))
    horizontal = ""
    vertical = ""
    while horizontal == "":
        tecla = ord(msvcrt.getch())
        if tecla == 72:
            horizontal = "derecha"
            vertical = "arriba"
        elif tecla == 80:
            horizontal = "izquierda"
            vertical = "abajo"
        elif tecla == 75:
            horizontal = "izquierda"
            vertical = "arriba"
        elif tecla == 77:
            horizontal = "derecha"
            vertical = "abajo"
    x = posx[bola - 1]
    y = posy[bola - 1]
    rebotes = 0
    metio = False
    while rebotes < 3 and metio == False:
        if horizontal == "derecha" and x == 69:
            horizontal = "izquierda"
            rebotes = rebotes + 1
        elif horizontal == "izquierda" and x == 2:
            horizontal = "derecha"
            rebotes = rebotes + 1
        elif vertical == "arriba" and y == 4:
            vertical = "abajo"
            rebotes = rebotes + 1
        elif vertical == "abajo" and y == 21:
            vertical = "arriba"
            rebotes = rebotes + 1
        else:
            escribir(x, y, " ")
            if horizontal == "derecha":
                x = x + 1
            else:
                x = x - 1
            if vertical == "abajo":
                y = y + 1
            else:
                y = y - 1
            posx[bola - 1] = x
            posy[bola - 1] = y
            poner_bolas()
            time.sleep(0.04)
            if y == 4 or y == 21:
                if x == 2 or x == 3 or x == 4:
                    metio = True
                if x == 34 or x == 35 or x == 36:
                    metio = True
                if x == 67 or x == 68 or x == 69:
                    metio = True
    if turno == 1:
        tiros1 = tiros1 + 1
        if metio == True:
            lista1.append(bola)
            bola = bola + 1
        turno = 2
    else:
        tiros2 = tiros2 + 1
        if metio == True:
            lista2.append(bola)
            bola = bola + 1
        turno = 1

os.system("cls")
print("Se acabaron las bolas")
print("El jugador 1 entrono", len(lista1), "bolas", lista1)
print("El jugador 1 no entrono", tiros1 - len(lista1), "veces")
print("El jugador 2 entrono", len(lista2), "bolas", lista2)
print("El jugador 2 no entrono", tiros2 - len(lista2), "veces")
if len(lista1) > len(lista2):
    print("GANO EL JUGADOR 1")
else:
    print("GANO EL JUGADOR 2")
input("Enter para salir")
