# Bola 9 usando números complejos (lo vimos en álgebra):
# la parte real es la columna y la imaginaria la fila.
# Se puede jugar contra el reloj o hasta vaciar la mesa.
import itertools, os, random, sys, termios, time, tty

TRONERAS = {complex(x, y) for x in (1, 2, 3, 34, 35, 36, 68, 69, 70) for y in (1, 20)}
FLECHA = {"\x1b[A": -1j, "\x1b[B": 1j, "\x1b[C": 1, "\x1b[D": -1}

def flecha():
    fd = sys.stdin.fileno()
    antes = termios.tcgetattr(fd)
    tty.setcbreak(fd, termios.TCSANOW)
    leido = ""
    while leido[-3:] not in FLECHA:
        c = sys.stdin.read(1)
        if not c:
            sys.exit()
        leido += c
    termios.tcsetattr(fd, termios.TCSANOW, antes)
    return FLECHA[leido[-3:]] * (1 + 1j)  # girar 45 grados

def recorrido(z, v):
    rebotes = 0
    while z not in TRONERAS and rebotes < 3:
        if not 1 <= (z + v).real <= 70:
            v, rebotes = -v.conjugate(), rebotes + 1
        elif not 1 <= (z + v).imag <= 20:
            v, rebotes = v.conjugate(), rebotes + 1
        else:
            z += v
            yield z

def cuadro(mensaje):
    filas = [[" "] * 70 for _ in range(20)]
    for s, z in sorted(mesa.items(), reverse=True) + [("█", t) for t in TRONERAS]:
        filas[int(z.imag) - 1][int(z.real) - 1] = str(s)
    print("\x1b[H╭" + "─" * 70 + "╮")
    print("\n".join("│" + "".join(f) + "│" for f in filas))
    print("╰" + "─" * 70 + "╯\n" + mensaje + "\x1b[K", flush=True)

reloj = input("¿Jugar con límite de 3 minutos? (s/n): ").strip().lower() == "s"
casillas = [complex(x, y) for x in range(2, 70) for y in range(2, 20)]
mesa = dict(zip(range(1, 10), random.sample(casillas, 9)))
dentro = {"Lisas": [], "Rayadas": []}
fuera = {"Lisas": 0, "Rayadas": 0}
os.system("clear")
inicio = time.time()
for equipo in itertools.cycle(dentro):
    if not mesa or (reloj and time.time() - inicio > 180):
        break
    n = min(mesa)
    cuadro(f"Turno de {equipo}: dispara la bola {n} con una flecha")
    for z in recorrido(mesa[n], flecha()):
        mesa[n] = z
        cuadro("Rodando...")
        time.sleep(0.02)
    if mesa[n] in TRONERAS:
        dentro[equipo].append((n, mesa.pop(n)))
    else:
        fuera[equipo] += 1

os.system("clear")
for equipo in dentro:
    print(f"{equipo}: {len(dentro[equipo])} entronadas, {fuera[equipo]} no entronadas")
a, b = len(dentro["Lisas"]), len(dentro["Rayadas"])
print("Empate" if a == b else "Ganador: " + ("Lisas" if a > b else "Rayadas"))
