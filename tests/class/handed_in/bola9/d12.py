import os
import time
import random
import msvcrt

DURACION = 180
TRONERAS = [(x, y) for y in (0, 19) for x in (0, 1, 2, 34, 35, 36, 67, 68, 69)]

def crear_bolas():
    res = []
    while len(res) < 9:
        x, y = random.randint(2, 67), random.randint(2, 17)
        if all((b["x"], b["y"]) != (x, y) for b in res):
            res.append({"n": len(res) + 1, "x": x, "y": y})
    return res

def dibujar(bolas, mensaje):
    celdas = {(b["x"], b["y"]): str(b["n"]) for b in bolas[::-1]}
    for t in TRONERAS:
        celdas[t] = "█"
    os.system("cls")
    print(mensaje)
    for y in range(20):
        fondo = "-" * 70 if y in (0, 19) else "|" + " " * 68 + "|"
        print("".join(celdas.get((x, y), fondo[x]) for x in range(70)))

def leer_flecha():
    while True:
        if msvcrt.getch() in b"\x00\xe0":
            t = msvcrt.getch()
            if t == b"H": return 1, -1
            if t == b"P": return -1, 1
            if t == b"K": return -1, -1
            if t == b"M": return 1, 1

def lanzar(bolas, dx, dy, mensaje):
    b = bolas[0]
    rebotes = 0
    while rebotes < 3:
        nx, ny = b["x"] + dx, b["y"] + dy
        if (nx, ny) in TRONERAS:
            return True
        if nx in (0, 69):
            dx, rebotes = -dx, rebotes + 1
        elif ny in (0, 19):
            dy, rebotes = -dy, rebotes + 1
        else:
            b["x"], b["y"] = nx, ny
            dibujar(bolas, mensaje)
            time.sleep(0.04)
    return False

def main():
    bolas = crear_bolas()
    registro = {1: [], 2: []}
    j = 1
    while len(bolas) > 0:
        inicio = time.time()
        mensaje = f"Turno: Jugador {j} | Bola {bolas[0]['n']} | J1: {len(registro[1])} J2: {len(registro[2])}"
        dibujar(bolas, mensaje)
        print("Elija la direccion con las flechas")
        dx, dy = leer_flecha()
        if lanzar(bolas, dx, dy, mensaje):
            registro[j].append(bolas.pop(0))
        if time.time() - inicio >= DURACION:
            print("Tiempo agotado")
            break
        j = 2 if j == 1 else 1
    for j in registro:
        print(f"Jugador {j}: {len(registro[j])} entronadas y {9 - len(registro[j])} no entronadas")
    d = len(registro[1]) - len(registro[2])
    print("Empate" if d == 0 else "Ganador: Jugador " + ("1" if d > 0 else "2"))

while True:
    print("BOLA 9 (partida de 3 minutos)\n[1] Iniciar\n[2] Salir")
    o = input("> ")
    if o == "1":
        main()
    elif o == "2":
        break
