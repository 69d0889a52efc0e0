import msvcrt, os, random, time

FLECHAS = {b'H': (-1, -1), b'M': (1, -1), b'P': (1, 1), b'K': (-1, 1)}
BOCAS = [0, 1, 2, 3, 33, 34, 35, 36, 66, 67, 68, 69]

class Bola:
    def __init__(self, n, x, y):
        self.n = n
        self.x = x
        self.y = y

def mostrar():
    os.system("cls")
    borde = "".join("█" if c in BOCAS else "─" for c in range(70))
    print(borde)
    for f in range(1, 19):
        fila = [" "] * 68
        for b in reversed(mesa):
            if b.y == f:
                fila[b.x - 1] = str(b.n)
        print("│" + "".join(fila) + "│")
    print(borde)
    print("Canasta J1:", len(canasta[0]), "  Canasta J2:", len(canasta[1]), "  Reloj:", int(time.time() - t0), "de 180")

def golpear(b, vx, vy):
    bandas = 0
    while bandas < 3:
        if b.y + vy in (0, 19) and b.x + vx in BOCAS:
            return True
        lado = b.x + vx in (0, 69)
        largo = b.y + vy in (0, 19)
        if lado or largo:
            bandas += 1
            vx = -vx if lado else vx
            vy = -vy if largo else vy
        else:
            b.x += vx
            b.y += vy
            mostrar()
            time.sleep(0.03)
    return False

def hay_tiempo():
    return time.time() - t0 < 180

print("~~~ BILLAR DE LA ESQUINA ~~~")
input("Enter para armar la mesa ")
xs = random.sample(range(2, 68), 9)
mesa = [Bola(i + 1, xs[i], random.randint(2, 17)) for i in range(9)]
canasta = [[], []]
j = 0
t0 = time.time()
while mesa and hay_tiempo():
    for bola in mesa:
        adentro = False
        while not adentro and hay_tiempo():
            mostrar()
            print(f"Jugador {j + 1}, pegale a la {bola.n} con una flecha")
            k = None
            while k not in FLECHAS:
                if msvcrt.getch() in (b'\xe0', b'\x00'):
                    k = msvcrt.getch()
            if not hay_tiempo():
                break
            adentro = golpear(bola, *FLECHAS[k])
            if adentro:
                canasta[j].append(bola)
                mesa.remove(bola)
                print("Adentro!!")
                time.sleep(0.7)
            j = 1 - j

print("\nPLANILLA")
for i in (0, 1):
    print(f"Jugador {i + 1} -> entronadas {len(canasta[i])} / no entronadas {9 - len(canasta[i])}")
a, b = len(canasta[0]), len(canasta[1])
print("Empate" if a == b else "Gana el jugador " + ("1" if a > b else "2"))
