import random
import os

def asignar_posicion_elementos():
    bolitas = random.sample(range(2, 50), 24)
    return {"armas": bolitas[:8], "víveres": bolitas[8:16], "tesoros": bolitas[16:]}

def lanzar_dado():
    return int(random.random() * 6) + 1

def generar_estado():
    return -random.randint(1, 3)

def mostrar_elemento(posicion, coleccion):
    for clave in coleccion:
        if posicion in coleccion[clave]:
            print("¡Mira! En este lugar hay", clave)
            return
    print("Este lugar está vacío")

def recoger_elemento(estado, posicion, coleccion):
    clave = list(coleccion)[-estado - 1]
    if posicion in coleccion[clave]:
        coleccion[clave].remove(posicion)
        print("¡Genial! Te llevas", clave)
        return -estado
    return 0

def mostrar_mensaje(jugador):
    print("Explorador", jugador[0], "📍", jugador[1], "-", ["súper-héroe", "hambre", "fortaleza"][jugador[2]])

def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres / 2 + tesoros

def partida():
    os.system("cls")
    mapa = asignar_posicion_elementos()
    fila = [[1, 1, -1, [0, 0, 0], []], [2, 1, -1, [0, 0, 0], []]]
    while fila[1][1] != 50:
        yo, rival = fila
        input(f"\nExplorador {yo[0]}, es tu momento. Pulsa Enter 🎲")
        cara = lanzar_dado()
        yo[2] = generar_estado()
        print("Te ha salido", cara)
        if yo[1] + cara > 50:
            print("Uy, necesitas justo", 50 - yo[1])
        else:
            yo[1] += cara
            if yo[1] in rival[4]:
                print("Oh no, tu rival estuvo aquí antes")
                resp = ""
                while yo[3][2] > 0 and resp not in ("S", "N"):
                    resp = input("¿Sacrificas un tesoro? [S/N] ").upper()[:1]
                if resp == "S":
                    yo[3][2] -= 1
                    print("Avanzas y te salvas")
                else:
                    yo[1] = max(yo[1] - 10, 1)
                    print("Retrocedes 10 metros")
            else:
                print("Avanzas", cara, "metros")
                yo[4].append(yo[1])
                mostrar_elemento(yo[1], mapa)
                k = recoger_elemento(yo[2], yo[1], mapa)
                if k != 0:
                    yo[3][k - 1] += 1
        mostrar_mensaje(yo)
        fila.reverse()
    fila.sort()
    a, b = [calcular_riqueza(*x[3]) for x in fila]
    print(f"\nExplorador 1 junta ${a}\nExplorador 2 junta ${b}")
    print("¡Empate!" if a == b else f"🏆 Triunfa el explorador {1 if a > b else 2}")

op = ""
while op != "3":
    print("\n=== MENÚ ===\n1. Jugar\n2. Ayuda\n3. Salir")
    op = input("Elige: ")
    if op == "1":
        partida()
    elif op == "2":
        print("Junta cosas por el camino y no pises donde pisó tu rival.")
