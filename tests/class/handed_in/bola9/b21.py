import msvcrt, os, random, time

class Jugador:
    def __init__(self, etiqueta):
        self.etiqueta = etiqueta
        self.bolas = []

class Billar:
    def __init__(self):
        self.pano = [[" "] * 70 for _ in range(20)]
        for y in (0, 1, 18, 19):
            for x in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69):
                self.pano[y][x] = "█"
        xs = random.sample(range(3, 67), 9)
        self.bolas = [[n + 1, xs[n], random.randrange(2, 18)] for n in range(9)]

    def ver(self):
        os.system("cls")
        copia = [f[:] for f in self.pano]
        for n, x, y in self.bolas[::-1]:
            copia[y][x] = str(n)
        print("┌" + "─" * 70 + "┐")
        print("\n".join("│" + "".join(f) + "│" for f in copia))
        print("└" + "─" * 70 + "┘")

    def lanzar(self, dx, dy):
        b = self.bolas[0]
        cuenta = 0
        while cuenta < 3:
            if b[1] + dx < 0 or b[1] + dx > 70:
                dx *= -1
                cuenta += 1
            elif b[2] + dy < 0 or b[2] + dy > 19:
                dy *= -1
                cuenta += 1
            else:
                b[1] += dx
                b[2] += dy
                if self.pano[b[2]][b[1]] == "█":
                    return self.bolas.pop(0)
                self.ver()
                time.sleep(0.02)

DIR = {b"H": (1, -1), b"M": (1, 1), b"P": (-1, 1), b"K": (-1, -1)}
if input("1) Nueva partida\n2) Salir\n> ") == "1":
    juego = Billar()
    js = [Jugador("Norte"), Jugador("Sur")]
    limite = time.time() + 180
    while juego.bolas and time.time() < limite:
        juego.ver()
        print(f"Turno de {js[0].etiqueta} | bola {juego.bolas[0][0]} | {limite - time.time():.0f}s")
        k = msvcrt.getch()
        while k not in DIR:
            k = msvcrt.getch()
        caida = juego.lanzar(*DIR[k])
        if caida:
            js[0].bolas.append(caida)
        js.reverse()
    js.sort(key=lambda j: -len(j.bolas))
    for j in js:
        print(f"{j.etiqueta}: {len(j.bolas)} entronadas y {9 - len(j.bolas)} no entronadas")
    print("Empate" if len(js[0].bolas) == len(js[1].bolas) else "Ganador: " + js[0].etiqueta)
