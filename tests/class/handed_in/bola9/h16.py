import msvcrt
import os
import random
import time

otra = "si"
while otra == "si":
    bx = random.sample(range(3, 67), 9)
    by = []
    for i in range(9):
        by.append(random.randint(2, 17))
    lista1 = []
    lista2 = []
    n = 0
    turno = 1
    moviendo = False
    aviso = "Empieza el juego, suerte a los dos :)"
    empezo = time.time()
    while n < 9:
        paso = int(time.time() - empezo)
        if paso >= 180 and moviendo == False:
            break
        texto = "o" * 72 + "\n"
        for y in range(20):
            r = " " * 70
            if y == 0 or y == 19:
                r = "████" + " " * 29 + "████" + " " * 29 + "████"
            for i in range(8, n - 1, -1):
                if by[i] == y:
                    r = r[:bx[i]] + str(i + 1) + r[bx[i] + 1:]
            texto = texto + "o" + r + "o\n"
        os.system("cls")
        print(texto + "o" * 72)
        print(aviso)
        print("Ahora tira el jugador", turno, "la bolita", n + 1, "( tiempo", paso, "/ 180 )")
        if moviendo == False:
            t = msvcrt.getch()
            if t == b"\xe0":
                t = msvcrt.getch()
                if t in (b"H", b"P", b"K", b"M") and time.time() - empezo < 180:
                    moviendo = True
                    rebotes = 0
                    h = 1
                    v = 1
                    if t == b"H" or t == b"K":
                        h = -1
                    if t == b"H" or t == b"M":
                        v = -1
        else:
            time.sleep(0.02)
            if bx[n] + h < 0 or bx[n] + h > 69:
                h = h * -1
            if by[n] + v < 0 or by[n] + v > 19:
                v = v * -1
            bx[n] = bx[n] + h
            by[n] = by[n] + v
            if (by[n] == 0 or by[n] == 19) and (bx[n] <= 3 or bx[n] >= 66 or 33 <= bx[n] <= 36):
                if turno == 1:
                    lista1.append({"bola": n + 1})
                if turno == 2:
                    lista2.append({"bola": n + 1})
                aviso = "Siii, entró la " + str(n + 1)
                n = n + 1
                moviendo = False
            elif bx[n] == 0 or bx[n] == 69 or by[n] == 0 or by[n] == 19:
                rebotes = rebotes + 1
                if rebotes == 3:
                    aviso = "Nooo, se quedó sin rebotes"
                    moviendo = False
            if moviendo == False:
                if turno == 1:
                    turno = 2
                else:
                    turno = 1
    print()
    print("TERMINÓ!!")
    print("El jugador 1 entronó", len(lista1), "y le faltaron", 9 - len(lista1))
    print("El jugador 2 entronó", len(lista2), "y le faltaron", 9 - len(lista2))
    if len(lista1) > len(lista2):
        print("Ganó el jugador 1")
    if len(lista2) > len(lista1):
        print("Ganó el jugador 2")
    if len(lista1) == len(lista2):
        print("Fue un empate")
    otra = input("Revancha? si/no: ").strip().lower()
