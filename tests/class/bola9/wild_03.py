import sys, tty, termios, select, os, time
from random import randint, choice

FLECHAS = {b"A": ("arriba", 1, -1), b"C": ("derecha", 1, 1), b"B": ("abajo", -1, 1), b"D": ("izquierda", -1, -1)}

class Bola:
    def __init__(self, numero, x, y):
        self.numero, self.x, self.y = numero, x, y

    def en_hoyo(self):
        return self.y in (0, 19) and self.x // 2 in (0, 17, 34)

    def rodar(self, dx, dy):
        choques = 0
        while not self.en_hoyo():
            h, v = self.x + dx in (-1, 70), self.y + dy in (-1, 20)
            if h or v:
                choques += 1
                if choques >= 3:
                    return
                dx, dy = -dx if h else dx, -dy if v else dy
            poner(self.x, self.y, " ")
            self.x += dx
            self.y += dy
            poner(self.x, self.y, self.numero)
            time.sleep(0.01)

def poner(x, y, s):
    print("\033[%d;%dH%s" % (y + 2, x + 2, s), end="", flush=True)

def leer_flecha():
    global reloj
    fd = sys.stdin.fileno()
    antes = termios.tcgetattr(fd)
    t0 = time.monotonic()
    try:
        tty.setcbreak(fd, termios.TCSANOW)
        while time.monotonic() - t0 < min(20, reloj):
            poner(0, 22, "Quedan %2d s " % (20 - (time.monotonic() - t0)))
            if select.select([fd], [], [], 1)[0] and os.read(fd, 1) == b"\x1b":
                k = os.read(fd, 2)[1:]
                if k in FLECHAS:
                    return FLECHAS[k]
        return choice(list(FLECHAS.values()))
    finally:
        reloj -= time.monotonic() - t0
        termios.tcsetattr(fd, termios.TCSANOW, antes)

bolas = []
while len(bolas) < 9:
    x, y = randint(1, 68), randint(1, 18)
    if all((b.x, b.y) != (x, y) for b in bolas):
        bolas.append(Bola(len(bolas) + 1, x, y))
reloj = 180
bolsas, errores = [[], []], [0, 0]
for tiro in range(300):
    j, b = tiro % 2, bolas[0]
    print("\033[2J\033[H┌" + "─" * 70 + "┐\n" + ("│" + " " * 70 + "│\n") * 20 + "└" + "─" * 70 + "┘")
    for x in (0, 34, 68):
        poner(x, 0, "██"); poner(x, 19, "██")
    for o in reversed(bolas):
        poner(o.x, o.y, o.numero)
    poner(0, 21, f"Jugador {j + 1}, usa las flechas: ↑=↗ →=↘ ↓=↙ ←=↖")
    nombre, dx, dy = leer_flecha()
    if reloj <= 0:
        break
    x, y = b.x, b.y
    b.rodar(dx, dy)
    poner(0, 23, f"@recreo {j + 1} {b.numero} {x} {y} {nombre} {b.x} {b.y} {int(b.en_hoyo())}\n")
    if b.en_hoyo():
        bolsas[j].append(bolas.pop(0))
    else:
        errores[j] += 1
    if not bolas:
        break
for j in range(2):
    print("Jugador", j + 1, [b.numero for b in bolsas[j]], "dentro:", len(bolsas[j]), "fuera:", 9 - len(bolsas[j]), "errados:", errores[j])
dif = len(bolsas[0]) - len(bolsas[1])
print("Empate" if dif == 0 else "Ganó el jugador " + "12"[dif < 0])
print("@recreo draw" if dif == 0 else "@recreo winner " + "12"[dif < 0])
