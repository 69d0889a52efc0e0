# Radio Billar FM: la final, narrada en vivo.
# Las posiciones son numeros complejos: rebotar es conjugar :)
import itertools, msvcrt, random, time

RUMBO = {"H": 1 - 1j, "M": 1 + 1j, "P": -1 + 1j, "K": -1 - 1j}
BUCHACAS = {complex(x, y) for y in (0, 19) for x in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69)}
LAMENTOS = ["¡Uyyy, por un pelo!", "El público se agarra la cabeza...", "Nada, se queda en el paño."]


def recorrido(z, v):
    bandas = 0
    while z not in BUCHACAS:
        w = z + v
        if not 0 <= w.real <= 69:
            v, bandas = -v.conjugate(), bandas + 1
        elif not 0 <= w.imag <= 19:
            v, bandas = v.conjugate(), bandas + 1
        else:
            z = w
            yield z
        if bandas == 3:
            return


def transmitir(paño, relato):
    cuadro = [["·"] * 70 for _ in range(20)]
    for z, c in [(b, "█") for b in BUCHACAS] + [(paño[n], str(n)) for n in sorted(paño, reverse=True)]:
        cuadro[int(z.imag)][int(z.real)] = c
    print("\033[H╭" + "─" * 70 + "╮", *("│" + "".join(f) + "│" for f in cuadro),
          "╰" + "─" * 70 + "╯", relato + "\033[J", sep="\n", end="", flush=True)


def flechas():
    while True:
        if msvcrt.getwch() in ("\xe0", "\x00"):
            v = RUMBO.get(msvcrt.getwch())
            if v:
                yield v


paño = dict(zip(range(1, 10), random.sample([complex(x, y) for x in range(2, 68) for y in range(2, 18)], 9)))
vitrina = {"El Zurdo": [], "La Cobra": []}
mando = flechas()
relato = "¡Muy buenas noches, afición!"
print("\033[2J", end="")

for figura in itertools.cycle(vitrina):
    if not paño:
        break
    n = min(paño)
    transmitir(paño, f"{relato}\nSe acerca {figura} a la mesa, va por la {n}... (flechas)")
    for paño[n] in recorrido(paño[n], next(mando)):
        transmitir(paño, "¡Allá vaaa!")
        time.sleep(0.025)
    if paño[n] in BUCHACAS:
        del paño[n]
        vitrina[figura].append(n)
        relato = f"¡ADENTRO la {n}! Qué golpe, señoras y señores."
    else:
        relato = random.choice(LAMENTOS)

transmitir(paño, "¡Y no va más!\n")
for figura, trofeos in vitrina.items():
    print(f"{figura} se va con {len(trofeos)} embocadas y {9 - len(trofeos)} sin embocar")
print("La copa es para", max(vitrina, key=lambda f: len(vitrina[f])))
