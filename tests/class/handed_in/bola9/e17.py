import os
import sys
import msvcrt
import random
import time

VERDE = "\033[32m"
AMARILLO = "\033[93m"
NORMAL = "\033[0m"

def escribir(col, fila, texto):
    sys.stdout.write("\033[%d;%dH%s" % (fila + 1, col + 1, texto))
    sys.stdout.flush()

def hay_hueco(col, fila):
    return fila in (0, 19) and (col in range(0, 4) or col in range(33, 37) or col in range(66, 70))

def poner_bolas():
    for b in en_mesa[::-1]:
        escribir(b["col"], b["fila"], AMARILLO + str(b["num"]) + NORMAL)

def trayectoria(col, fila, h, v):
    puntos = []
    toques = 0
    while toques != 3:
        if hay_hueco(col + h, fila + v):
            return puntos, True
        if 1 <= col + h <= 68 and 1 <= fila + v <= 18:
            col, fila = col + h, fila + v
            puntos.append((col, fila))
        else:
            toques += 1
            if col + h in (0, 69):
                h = -h
            if fila + v in (0, 19):
                v = -v
    return puntos, False

os.system("cls")
print("╔══════════════════════╗")
print("║   CLUB DE BOLA 9     ║")
print("╚══════════════════════╝")
print("Apunta con las flechas y golpea con ESPACIO o ENTER. Son tres minutos.")
local = input("Equipo local: ") or "Local"
visita = input("Equipo visitante: ") or "Visita"
equipos = [(local, []), (visita, [])]
en_mesa = []
for num, casilla in enumerate(random.sample(range(68 * 18), 9), 1):
    en_mesa.append({"num": num, "col": casilla % 68 + 1, "fila": casilla // 68 + 1})
os.system("cls")
for fila in range(20):
    linea = ""
    for col in range(70):
        linea += "█" if hay_hueco(col, fila) else "─" if fila in (0, 19) else "│" if col in (0, 69) else " "
    escribir(0, fila, VERDE + linea + NORMAL)
poner_bolas()
h, v = 1, -1
mano = 0
pitazo = time.monotonic() + 180
while en_mesa and time.monotonic() < pitazo:
    nombre, canasta = equipos[mano]
    mira = ("arriba" if v < 0 else "abajo") + "-" + ("izquierda" if h < 0 else "derecha")
    escribir(0, 21, "Le toca a %s | bola %d | mira: %s | %d s\033[K" % (nombre, en_mesa[0]["num"], mira, pitazo - time.monotonic()))
    escribir(0, 22, "%s %d - %d %s   (ESPACIO = golpear)" % (local, len(equipos[0][1]), len(equipos[1][1]), visita))
    if not msvcrt.kbhit():
        time.sleep(0.1)
        continue
    tecla = msvcrt.getch()
    if tecla in (b"\x00", b"\xe0"):
        tecla = msvcrt.getch()
        v = {b"H": -1, b"P": 1}.get(tecla, v)
        h = {b"K": -1, b"M": 1}.get(tecla, h)
    elif tecla in (b" ", b"\r"):
        b = en_mesa[0]
        puntos, entro = trayectoria(b["col"], b["fila"], h, v)
        for p in puntos:
            escribir(b["col"], b["fila"], " ")
            b["col"], b["fila"] = p
            poner_bolas()
            time.sleep(0.03)
        if entro:
            escribir(b["col"], b["fila"], " ")
            canasta.append(en_mesa.pop(0))
            poner_bolas()
        mano = 1 - mano
os.system("cls")
print("{:<15}{:>12}{:>16}".format("Equipo", "Entronadas", "No entronadas"))
for nombre, canasta in equipos:
    print("{:<15}{:>12}{:>16}".format(nombre, len(canasta), 9 - len(canasta)))
diferencia = len(equipos[0][1]) - len(equipos[1][1])
if diferencia == 0:
    print("Partido empatado")
else:
    print("¡La victoria es para %s!" % (local if diferencia > 0 else visita))
