# Juego Bola 9
import os, time, random, msvcrt

class Bola:
    def __init__(self, valor, x, y):
        self.valor = valor
        self.x = x
        self.y = y

class Jugador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.bolas = []

def es_tronera(x, y):
    if y == 1 or y == 20:
        if x in range(1, 5) or x in range(34, 38) or x in range(67, 71):
            return True
    return False

def dibujar():
    pantalla = "+" + "=" * 70 + "+\n"
    for y in range(1, 21):
        linea = []
        for x in range(1, 71):
            linea.append("█" if es_tronera(x, y) else " ")
        for b in mesa[::-1]:
            if b.y == y:
                linea[b.x - 1] = str(b.valor)
        pantalla += "|" + "".join(linea) + "|\n"
    pantalla += "+" + "=" * 70 + "+"
    os.system("cls")
    print(pantalla)
    print("Turno:", actual.nombre, "  Bola:", mesa[0].valor, "  Segundos:", int(time.time() - inicio), "/ 180")
    print(j1.nombre, "tiene", len(j1.bolas), "-", j2.nombre, "tiene", len(j2.bolas))

def lanzar(b, vx, vy):
    cont = 0
    while cont < 3:
        antes = (vx, vy)
        if b.x + vx > 70 or b.x + vx < 1:
            vx = vx * -1
        if b.y + vy > 20 or b.y + vy < 1:
            vy = vy * -1
        if antes != (vx, vy):
            cont = cont + 1
        b.x = b.x + vx
        b.y = b.y + vy
        dibujar()
        time.sleep(0.03)
        if es_tronera(b.x, b.y):
            return True
    return False

print("##############################")
print("#         BOLA  9            #")
print("##############################")
j1 = Jugador(input("Ingrese el nombre del primer jugador: "))
j2 = Jugador(input("Ingrese el nombre del segundo jugador: "))

mesa = []
xs = random.sample(range(3, 69), 9)
for i in range(9):
    mesa.append(Bola(i + 1, xs[i], random.randint(3, 18)))

actual = j1
inicio = time.time()
while len(mesa) > 0:
    dibujar()
    print("Presiona una flecha para disparar")
    k = ord(msvcrt.getch())
    if k == 224:
        k = ord(msvcrt.getch())
    if time.time() - inicio > 180:
        print("Pasaron los 3 minutos!")
        break
    if k == 72:
        gol = lanzar(mesa[0], 1, -1)
    elif k == 77:
        gol = lanzar(mesa[0], 1, 1)
    elif k == 80:
        gol = lanzar(mesa[0], -1, 1)
    elif k == 75:
        gol = lanzar(mesa[0], -1, -1)
    else:
        continue
    if gol:
        actual.bolas.append(mesa.pop(0))
    if actual == j1:
        actual = j2
    else:
        actual = j1

tabla = sorted([j1, j2], key=lambda j: len(j.bolas))
print()
print("------ REGISTRO ------")
for j in (j1, j2):
    print(j.nombre)
    print("   bolas entronadas:", len(j.bolas))
    print("   bolas no entronadas:", 9 - len(j.bolas))
if len(j1.bolas) == len(j2.bolas):
    print("EMPATE!!")
else:
    print("GANADOR:", tabla[0].nombre)
input("Enter para cerrar")
