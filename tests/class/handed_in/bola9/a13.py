import msvcrt
from os import system
from random import randrange
from time import sleep, time

# coordenadas de las seis buchacas (cada una ocupa 4 columnas)
BUCHACAS = [(f, c) for f in (0, 19) for c in (0, 33, 66)]
FLECHAS = {72: ("arriba", -1, 1), 80: ("abajo", 1, -1),
           75: ("izquierda", -1, -1), 77: ("derecha", 1, 1)}


def en_buchaca(f, c):
    return any(f == bf and bc <= c < bc + 4 for bf, bc in BUCHACAS)


def imprimir(bolas, estela=()):
    system("cls")
    paño = [["█" if en_buchaca(f, c) else " " for c in range(70)] for f in range(20)]
    for f, c in estela:
        if paño[f][c] == " ":
            paño[f][c] = "."
    for b in reversed(bolas):
        paño[b["f"]][b["c"]] = str(b["n"])
    print("╔" + "═" * 70 + "╗")
    for renglon in paño:
        print("║" + "".join(renglon) + "║")
    print("╚" + "═" * 70 + "╝")


def recorrido(f, c, df, dc):
    """Lista de casillas por las que pasa la bola, y si cayó."""
    casillas = []
    quedan = 3
    while True:
        fuera_f = f + df not in range(20)
        fuera_c = c + dc not in range(70)
        if fuera_f or fuera_c:
            if quedan == 0:
                return casillas, False
            quedan -= 1
        if fuera_f:
            df = -df
        if fuera_c:
            dc = -dc
        f, c = f + df, c + dc
        casillas.append((f, c))
        if en_buchaca(f, c):
            return casillas, True


def partida():
    bolas = []
    while len(bolas) != 9:
        f, c = randrange(1, 19), randrange(1, 69)
        if all((b["f"], b["c"]) != (f, c) for b in bolas):
            bolas.append({"n": len(bolas) + 1, "f": f, "c": c})
    uno, dos = [], []
    va_uno = True
    hora_final = time() + 180

    while bolas and time() < hora_final:
        imprimir(bolas)
        quien = "Jugador 1" if va_uno else "Jugador 2"
        b = bolas[0]
        print(f"{quien}, vas con la bola {b['n']}. ¿Hacia dónde? ({hora_final - time():.0f} seg)")
        codigo = 0
        while codigo not in FLECHAS:
            codigo = msvcrt.getch()[0]
        if time() >= hora_final:
            break
        nombre, df, dc = FLECHAS[codigo]
        casillas, cayo = recorrido(b["f"], b["c"], df, dc)
        for i, (b["f"], b["c"]) in enumerate(casillas):
            imprimir(bolas, casillas[:i])
            print("Tiro hacia", nombre)
            sleep(0.02)
        if cayo:
            (uno if va_uno else dos).append(bolas.pop(0))
            print(f"¡Órale! {quien} embocó la {b['n']}")
        else:
            print("Se acabaron los rebotes, cambio de turno")
        sleep(0.7)
        va_uno = not va_uno

    system("cls")
    print("Así quedó la partida:")
    print(f" * Jugador 1 -> entronadas {len(uno)} / no entronadas {9 - len(uno)}")
    print(f" * Jugador 2 -> entronadas {len(dos)} / no entronadas {9 - len(dos)}")
    if len(uno) == len(dos):
        print("¡Empate!")
    else:
        print("¡Ganó el Jugador %d!" % (1 if len(uno) > len(dos) else 2))


while True:
    print("\n~ Billar bola nueve ~")
    print("1) Ver las reglas")
    print("2) Jugar")
    print("0) Salir")
    opcion = input("> ").strip()
    if opcion == "1":
        print("Metan las bolas de menor a mayor con las flechas; un tiro cada quien, 3 minutos.")
    elif opcion == "2":
        partida()
    elif opcion == "0":
        break
    else:
        print("Esa opción no existe")
