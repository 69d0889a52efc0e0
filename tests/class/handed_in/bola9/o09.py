# tarea billar
import sys, tty, termios, random, time

def tecla():
    viejo = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    t = sys.stdin.read(1)
    if t == "\x1b":
        t = sys.stdin.read(2)
    termios.tcsetattr(sys.stdin, termios.TCSANOW, viejo)
    return t

def mesa():
    m = []
    for i in range(20):
        if i == 0 or i == 19:
            m.append(list("o" * 70))
        else:
            m.append(list("o" + " " * 68 + "o"))
    for h in huecos:
        m[h[1]][h[0]] = "█"
    for b in bolas[::-1]:
        m[b[2]][b[1]] = str(b[0])
    print("\033[H\033[J", end="")
    for f in m:
        print("".join(f))
    print(nombre1, "tiene", len(bolsa1), "/", nombre2, "tiene", len(bolsa2))
    print("Es el turno de", jugador)

huecos = [[1,1],[2,1],[3,1],[34,1],[35,1],[36,1],[66,1],[67,1],[68,1],
          [1,18],[2,18],[3,18],[34,18],[35,18],[36,18],[66,18],[67,18],[68,18]]
print("BIENVENIDOS AL BILLAR")
nombre1 = input("Como se llama el jugador 1? ")
nombre2 = input("Como se llama el jugador 2? ")
bolsa1 = []
bolsa2 = []
bolas = []
usadas = []
for i in range(1, 10):
    p = [random.randint(4, 65), random.randint(3, 16)]
    while p in usadas:
        p = [random.randint(4, 65), random.randint(3, 16)]
    usadas.append(p)
    bolas.append([i, p[0], p[1]])

t = 1
jugador = nombre1
while len(bolas) > 0:
    mesa()
    k = tecla()
    if k == "[A":
        vx = -1; vy = -1
    elif k == "[B":
        vx = 1; vy = 1
    elif k == "[C":
        vx = 1; vy = -1
    elif k == "[D":
        vx = -1; vy = 1
    else:
        continue
    choques = 0
    while True:
        if bolas[0][1] + vx == 0 or bolas[0][1] + vx == 69:
            vx = -vx
            choques += 1
        if bolas[0][2] + vy == 0 or bolas[0][2] + vy == 19:
            vy = -vy
            choques += 1
        if choques >= 3:
            break
        bolas[0][1] += vx
        bolas[0][2] += vy
        mesa()
        time.sleep(0.03)
        if [bolas[0][1], bolas[0][2]] in huecos:
            if t == 1:
                bolsa1.append(bolas[0])
            if t == 2:
                bolsa2.append(bolas[0])
            bolas.pop(0)
            break
    if t == 1:
        t = 2
        jugador = nombre2
    else:
        t = 1
        jugador = nombre1

print("\033[H\033[J", end="")
print("SE ACABARON LAS BOLAS")
print(nombre1, "-> entronadas:", len(bolsa1), " sin entronar:", 9 - len(bolsa1))
print(nombre2, "-> entronadas:", len(bolsa2), " sin entronar:", 9 - len(bolsa2))
# gana el que tiene mas
if bolsa1 > bolsa2:
    print("Felicidades", nombre1, "ganaste")
elif bolsa2 > bolsa1:
    print("Felicidades", nombre2, "ganaste")
else:
    print("Empataron")
