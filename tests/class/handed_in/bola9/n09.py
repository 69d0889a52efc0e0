# juego de billar bola 9
import random, time, msvcrt

def dibujo():
    global m
    m = []
    for f in range(20):
        m.append([])
        for c in range(70):
            if f == 0 or f == 19:
                m[f].append("=")
            elif c == 0 or c == 69:
                m[f].append("I")
            else:
                m[f].append(" ")
    for c in [0, 1, 2, 33, 34, 35, 67, 68, 69]:
        m[0][c] = "█"
        m[19][c] = "█"
    k = 8
    while k >= cual:
        m[pos[k][0]][pos[k][1]] = str(k + 1)
        k = k - 1
    todo = "\033[2J\033[H"
    for f in range(20):
        todo = todo + "".join(m[f]) + "\n"
    print(todo + "Tigre: " + str(len(tigre)) + " bolas     Halcon: " + str(len(halcon)) + " bolas")

def tiro():
    global cual
    df = 0
    while df == 0:
        if msvcrt.getch() in (b"\xe0", b"\x00"):
            t = ord(msvcrt.getch())
            if t == 72:
                df = -1
                dc = -1
            if t == 80:
                df = 1
                dc = 1
            if t == 75:
                df = 1
                dc = -1
            if t == 77:
                df = -1
                dc = 1
    rebotes = 0
    while True:
        sig = m[pos[cual][0] + df][pos[cual][1] + dc]
        if sig == "█":
            cual = cual + 1
            return "si"
        elif sig == "=":
            if rebotes == 3:   # ya no le quedan rebotes, se queda ahi
                return "no"
            df = df * -1
            rebotes = rebotes + 1
        elif sig == "I":
            if rebotes == 3:
                return "no"
            dc = dc * -1
            rebotes = rebotes + 1
        else:
            pos[cual][0] = pos[cual][0] + df
            pos[cual][1] = pos[cual][1] + dc
            dibujo()
            time.sleep(0.04)

otra = "s"
while otra == "s" or otra == "S":
    pos = []
    while len(pos) < 9:
        p = [random.randint(2, 17), random.randint(2, 67)]
        if p not in pos:
            pos.append(p)
    tigre = []
    halcon = []
    no1 = 0
    no2 = 0
    cual = 0
    while True:
        dibujo()
        print("Te toca Tigre, usa las flechas")
        if tiro() == "si":
            tigre.append(cual)
        else:
            no1 = no1 + 1
        if cual == 9:
            break
        dibujo()
        print("Te toca Halcon, usa las flechas")
        if tiro() == "si":
            halcon.append(cual)
        else:
            no2 = no2 + 1
        if cual == 9:
            break
    dibujo()
    print("Tigre entronadas:", len(tigre), "no entronadas:", no1)
    print("Halcon entronadas:", len(halcon), "no entronadas:", no2)
    if len(tigre) > len(halcon):
        print("GANO Tigre!!!")
    if len(halcon) > len(tigre):
        print("GANO Halcon!!!")
    otra = input("quieren jugar de nuevo? (s/n) ")
print("chau")
