import msvcrt, os, random, time

class Jugador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.entronadas = []

class Bola:
    def __init__(self, n):
        self.n = n
        self.x = random.randint(1, 68)
        self.y = random.randint(1, 18)

def buchaca(x, y):
    return (y <= 0 or y >= 19) and (x < 4 or x > 65 or 32 < x < 37)

def pintar():
    os.system("cls")
    donde = {(b.x, b.y): b.n for b in bolas[::-1]}
    for y in range(20):
        print("".join("█" if buchaca(x, y) else "#" if x in (0, 69) or y in (0, 19)
                      else str(donde.get((x, y), " ")) for x in range(70)))
    print("Turno de " + actual.nombre + "   Tiempo restante: " + str(180 - int(time.time() - t0)))

print("JUEGO BOLA 9")
uno = Jugador(input("Ingrese nombre jugador 1: "))
dos = Jugador(input("Ingrese nombre jugador 2: "))
bolas = []
while len(bolas) != 9:
    nueva = Bola(len(bolas) + 1)
    if all((b.x, b.y) != (nueva.x, nueva.y) for b in bolas):
        bolas.append(nueva)
actual = uno
t0 = time.time()
while len(bolas) > 0 and time.time() - t0 < 180:
    pintar()
    bola = bolas[0]
    print("Dispare la bola " + str(bola.n) + " con las flechas")
    if msvcrt.getch() != b"\xe0":
        continue
    tecla = msvcrt.getch()
    if tecla == b"H":
        dx, dy = 1, -1
    elif tecla == b"P":
        dx, dy = -1, 1
    elif tecla == b"K":
        dx, dy = -1, -1
    elif tecla == b"M":
        dx, dy = 1, 1
    else:
        continue
    rebotes = 0
    while rebotes < 3:
        if buchaca(bola.x + dx, bola.y + dy):
            actual.entronadas.append(bola)
            bolas.remove(bola)
            if len(actual.entronadas) == 1:
                print("Primera bola de " + actual.nombre + "!")
            else:
                print(actual.nombre + " ya lleva " + len(actual.entronadas) + " bolas")
            time.sleep(1)
            break
        if bola.x + dx in (0, 69):
            dx = -dx
            rebotes += 1
        elif bola.y + dy in (0, 19):
            dy = -dy
            rebotes += 1
        else:
            bola.x += dx
            bola.y += dy
            pintar()
            time.sleep(0.02)
    actual = dos if actual is uno else uno
print("FIN")
for j in (uno, dos):
    print(j.nombre, "- entronadas:", len(j.entronadas), "- no entronadas:", 9 - len(j.entronadas))
if len(uno.entronadas) == len(dos.entronadas):
    print("Empate")
else:
    print("Ganador:", max(uno, dos, key=lambda j: len(j.entronadas)).nombre)
