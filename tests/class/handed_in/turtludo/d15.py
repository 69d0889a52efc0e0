# no nos funciono turtle en el pc asi que va por consola
import random

NOMBRES = ("rojo", "azul", "amarillo", "verde")
DESFASE = (0, 28, 14, 42)
faltan = []

def casilla_comun(i):
    andado = 63 - faltan[i]
    if andado == 0 or andado > 56:
        return None
    return (andado + DESFASE[i]) % 56

def tabla():
    print("+-----------+----------+--------+")
    print("| color     | recorrido| faltan |")
    for i in range(len(faltan)):
        print("| %-9s | %8d | %6d |" % (NOMBRES[i], 63 - faltan[i], faltan[i]))
    print("+-----------+----------+--------+")

def pedir():
    while True:
        x = input("De a cuantos juegan? ")
        if x.isdigit() and 2 <= int(x) <= 4:
            return int(x)
        print("Tiene que ser un numero del 2 al 4")

def turno(i):
    x = ""
    while x != "l":
        x = input("Jugador %d tire el dado [l] " % (i + 1)).lower()
    d = random.randint(1, 6)
    print("Cayo en", d)
    if d > faltan[i]:
        print("Te pasaste, rebotas", d - faltan[i])
    faltan[i] = abs(faltan[i] - d)
    print("La ficha", NOMBRES[i], "queda en la casilla", 63 - faltan[i])
    for k in range(len(faltan)):
        if k != i and casilla_comun(i) != None and casilla_comun(i) == casilla_comun(k):
            faltan[k] = 63
            print("La ficha", NOMBRES[k], "fue capturada y vuelve al inicio")
    if faltan[i] == 0:
        return True
    if d == 6:
        print("Seis! va de nuevo")
        return turno(i)
    return False

print("BIENVENIDO A TURTLUDO")
if input("Quiere ver las instrucciones? (si/no) ").lower() == "si":
    print("Tire con l. Hay que andar 63 casillas justas. Cuidado que lo pueden comer.")
faltan = [63] * pedir()
ronda = 0
listo = False
while not listo:
    ronda += 1
    print("\nRONDA", ronda)
    for i in range(len(faltan)):
        if turno(i):
            print("*** El jugador", i + 1, "es el vencedor ***")
            listo = True
            break
    tabla()
