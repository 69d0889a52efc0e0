# tarea bola 9
import random, time, msvcrt
bolas = {}
while len(bolas) < 9:
    p = [random.randint(5, 66), random.randint(3, 18)]
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p
mias1, mias2 = [], []
errores1 = errores2 = 0

def cual_tronera(x, y):
    alto = "de arriba" if y <= 2 else "de abajo" if y >= 19 else ""
    lado = "izquierda" if x <= 4 else "derecha" if x >= 67 else "central" if 34 <= x <= 37 else ""
    return lado + " " + alto if lado and alto else ""

def dibujo():
    print("+" + "~" * 70 + "+")
    for y in range(1, 21):
        f = ["█" if cual_tronera(x, y) else "·" for x in range(1, 71)]
        for n in sorted(bolas)[::-1]:
            if bolas[n][1] == y:
                f[bolas[n][0] - 1] = str(n)
        print("|" + "".join(f) + "|")
    print("+" + "~" * 70 + "+")

def tiro(n):
    d = None
    while d is None:
        if msvcrt.getch() in b"\x00\xe0":
            d = {72: [1, -1], 80: [-1, 1], 75: [-1, -1], 77: [1, 1]}.get(msvcrt.getch()[0])
    p = bolas[n]
    print("La bola", n, "sale de", tuple(p))
    for rebote in (1, 2, 3):
        while 1 <= p[0] + d[0] <= 70 and 1 <= p[1] + d[1] <= 20:
            p[0] += d[0]
            p[1] += d[1]
            if cual_tronera(*p):
                print("   y cae en la tronera", cual_tronera(*p))
                del bolas[n]
                return True
        d[0 if not 1 <= p[0] + d[0] <= 70 else 1] *= -1
        print("   rebote", rebote, "en", tuple(p))
        time.sleep(0.4)
    print("   ahi se queda")
    return False

n1 = input("Tu nombre: ") or "Local"
n2 = input("Nombre de tu amigo: ") or "Visita"
t0 = time.time()
ronda = 0
while bolas and time.time() - t0 < 180:
    dibujo()
    n = min(bolas)
    print("Reloj: %d de 180 s" % (time.time() - t0))
    if ronda % 2 == 0:
        print(">>", n1, "aprieta una flecha para pegarle a la", n)
        if tiro(n):
            mias1.append(n)
        else:
            errores1 += 1
    else:
        print(">>", n2, "aprieta una flecha para pegarle a la", n)
        if tiro(n):
            mias2.append(n)
        else:
            errores2 += 1
    ronda += 1
print("FIN DEL JUEGO")
print(n1, "entronó", len(mias1), mias1, "no entronadas (tiros errados):", errores1)
print(n2, "entronó", len(mias2), mias2, "no entronadas (tiros errados):", errores2)
if len(mias1) == len(mias2):
    print("Empate!")
else:
    print("Se lleva la partida", n1 if len(mias1) > len(mias2) else n2)
