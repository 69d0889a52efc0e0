import os, random, time

COLOR = {1: "rojo", 2: "azul", 3: "amarillo", 4: "verde"}
ANSI = {1: "\033[91m", 2: "\033[94m", 3: "\033[93m", 4: "\033[92m"}
ESQUINAS = [(-7,2),(-7,-1),(-1,-1),(-1,-7),(1,-7),(1,-1),(7,-1),(7,1),(1,1),(1,7),(-1,7),(-1,1),(-6,1),(-6,0),(-1,0)]

def celda(j, paso):
    x, y = ESQUINAS[0]
    k = 1
    for _ in range(paso):
        if (x, y) == ESQUINAS[k]:
            k += 1
        a, b = ESQUINAS[k]
        x += (a > x) - (a < x)
        y += (b > y) - (b < y)
    return {1: (x, y), 2: (-x, -y), 3: (-y, x), 4: (y, -x)}[j]

def pintar(pasos):
    os.system("cls" if os.name == "nt" else "clear")
    aqui = {celda(j, p): j for j, p in pasos.items()}
    for y in range(7, -8, -1):
        for x in range(-7, 8):
            if (x, y) in aqui:
                print(ANSI[aqui[x, y]] + str(aqui[x, y]) + "\033[0m", end=" ")
            else:
                print("·" if abs(x) < 2 or abs(y) < 2 else " ", end=" ")
        print()

def partida():
    while True:
        try:
            n = int(input("¿Cuántas personas van a jugar? "))
            if 2 <= n <= 4:
                break
            print("Solo de 2 a 4")
        except:
            print("Eso no es un número")
    nombre = {}
    for j in range(1, n + 1):
        nombre[j] = input(f"Nombre del jugador {j}: ").title()
    pasos = dict.fromkeys(nombre, 0)
    j = 1
    while True:
        pintar(pasos)
        while input(f"{nombre[j]}, te toca [L]: ").upper().strip() != "L":
            print("Tecla incorrecta")
        d = random.randint(1, 6)
        pasos[j] += d
        if pasos[j] > 62:
            pasos[j] = 62 - (pasos[j] - 62)
        for o in pasos:
            if o != j and celda(o, pasos[o]) == celda(j, pasos[j]):
                pasos[o] = 0
                print(f"{nombre[o]} regresa a su base")
        print(f"{ANSI[j]}@recreo {j} {d} {pasos[j]}\033[0m")
        time.sleep(0.8)
        if pasos[j] == 62:
            print(f"🎉 {nombre[j]} (jugador {j}, {COLOR[j]}) ha ganado")
            print(f"@recreo winner {j}")
            return
        if d != 6:
            j = j % n + 1

otra = "S"
while otra == "S":
    partida()
    otra = input("¿Jugar otra vez? (S/N) ").upper()
print("Gracias por jugar")
