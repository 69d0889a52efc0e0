# Billar con numeros complejos: parte real = columna, parte imaginaria = fila
import msvcrt, os, random, time
from collections import deque, namedtuple

Embocada = namedtuple("Embocada", "numero segundo")
RUMBOS = {b"H": 1 - 1j, b"M": 1 + 1j, b"P": -1 + 1j, b"K": -1 - 1j}
BOCAS = {complex(c, f) for c in (0, 1, 2, 34, 35, 67, 68, 69) for f in (0, 1, 18, 19)}


def menu(titulo, opciones):
    sel = 0
    while True:
        os.system("cls")
        print(titulo + "  (flechas y ENTER)\n")
        for i, o in enumerate(opciones):
            print("  ->" if i == sel else "    ", o)
        t = msvcrt.getch()
        if t == b"\r":
            return sel
        if t == b"\xe0":
            t = msvcrt.getch()
            sel = (sel + (t == b"P") - (t == b"H")) % len(opciones)


def paño(bolas, pie):
    donde = {p: str(n) for n, p in reversed(bolas)}
    filas = ["╔" + "═" * 70 + "╗"]
    for f in range(20):
        filas.append("║" + "".join(donde.get(complex(c, f), "█" if complex(c, f) in BOCAS else " ") for c in range(70)) + "║")
    filas.append("╚" + "═" * 70 + "╝")
    print("\033[H" + "\n".join(filas) + "\n" + pie.ljust(76), flush=True)


def camino(p, v):
    bandas = 0
    while p not in BOCAS:
        q = p + v
        if not 0 <= q.real <= 69:
            v = -v.conjugate()
        elif not 0 <= q.imag <= 19:
            v = v.conjugate()
        else:
            p = q
            yield p
            continue
        bandas += 1
        if bandas == 3:
            return


def jugar(segundos):
    libres = [complex(c, f) for c in range(1, 69) for f in range(2, 18)]
    random.shuffle(libres)
    bolas = [[n, libres.pop()] for n in range(1, 10)]
    cola = deque([("Lisas", []), ("Rayadas", [])])
    os.system("cls")
    cero = time.monotonic()
    while bolas and (falta := segundos - (time.monotonic() - cero)) > 0:
        equipo, suyas = cola[0]
        paño(bolas, f"Juega {equipo} (lleva {len(suyas)}) · bola {bolas[0][0]} · faltan {falta:.0f} s · flechas")
        if not msvcrt.kbhit():
            time.sleep(0.2)
            continue
        if msvcrt.getch() != b"\xe0" or not (v := RUMBOS.get(msvcrt.getch())):
            continue
        for p in camino(bolas[0][1], v):
            bolas[0][1] = p
            paño(bolas, f"Tiro de {equipo}...")
            time.sleep(0.02)
        if bolas[0][1] in BOCAS:
            suyas.append(Embocada(bolas.pop(0)[0], time.monotonic() - cero))
        cola.rotate()
    print("\nSe terminó el partido")
    for equipo, suyas in sorted(cola):
        print(f"{equipo:8} embocadas: {len(suyas)}   sin embocar: {9 - len(suyas)}")
    segundo, primero = sorted(cola, key=lambda e: len(e[1]))
    print("Empate" if len(primero[1]) == len(segundo[1]) else "Triunfo de " + primero[0])


eleccion = menu("BOLA NUEVE", ["Partido de 3 minutos", "Partido de 5 minutos", "Me voy"])
if eleccion < 2:
    jugar((180, 300)[eleccion])
