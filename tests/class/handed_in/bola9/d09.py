from random import randint
from time import time, sleep
from os import system
import msvcrt

print("==============================")
print("   BIENVENIDOS AL BILLARCITO  ")
print("==============================")
j1 = input("Como se llama el jugador 1? ") or "Uno"
j2 = input("Y el jugador 2? ") or "Dos"
print("Hola", j1, "y", j2, ", la partida dura 3 minutos, suerte!")
sleep(2)

pos = []
while len(pos) < 9:
    p = [randint(2, 17), randint(3, 66)]
    if p not in pos:
        pos.append(p)
lista1 = []
lista2 = []
toca = 0
turno = j1

def hoyo(f, c):
    return (f <= 0 or f >= 19) and (c <= 2 or c >= 67 or 33 <= c <= 36)

def tablero():
    texto = ""
    for f in range(20):
        for c in range(70):
            if [f, c] in pos[toca:]:
                texto += str(pos.index([f, c], toca) + 1)
            elif hoyo(f, c):
                texto += "█"
            elif f == 0 or f == 19:
                texto += "─"
            elif c == 0 or c == 69:
                texto += "│"
            else:
                texto += " "
        if f == 2: texto += " " + j1[:5] + ":" + str(len(lista1))
        if f == 4: texto += " " + j2[:5] + ":" + str(len(lista2))
        texto += "\n"
    system("cls")
    print(texto + "Es tu turno " + turno + ", vas con la bola", toca + 1)

def jugar(lista):
    global toca
    tablero()
    print("Aprieta una flechita (van", int(time() - t0), "segundos)")
    t = 0
    while t not in (72, 75, 77, 80):
        t = ord(msvcrt.getch())
    vf = -1 if t in (72, 75) else 1
    vc = 1 if t in (72, 77) else -1
    b = pos[toca]
    quedan = 3
    while quedan > 0:
        if hoyo(b[0] + vf, b[1] + vc):
            toca += 1
            lista.append(toca)
            print("Buenisima! entro la", toca)
            sleep(1)
            return
        if b[0] + vf in (0, 19) or b[1] + vc in (0, 69):
            quedan -= 1
            if b[0] + vf in (0, 19): vf = -vf
            if b[1] + vc in (0, 69): vc = -vc
        else:
            b[0] += vf
            b[1] += vc
            tablero()
            sleep(0.02)
    print("Uy, se acabaron tus rebotes")
    sleep(1)

t0 = time()
while True:
    turno = j1
    jugar(lista1)
    if toca == 9 or time() - t0 > 180: break
    turno = j2
    jugar(lista2)
    if toca == 9 or time() - t0 > 180: break

print("\nTERMINO LA PARTIDA")
print(j1, "entrono", len(lista1), "bolas", lista1, "y no entrono", 9 - len(lista1))
print(j2, "entrono", len(lista2), "bolas", lista2, "y no entrono", 9 - len(lista2))
if len(lista1) > len(lista2):
    print("La victoria es de", j1)
elif len(lista2) > len(lista1):
    print("La victoria es de", j2)
else:
    print("Fue un empate")
