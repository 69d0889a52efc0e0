import random, time, msvcrt

class Bolita:
    def __init__(s, numero, lugar):
        s.numero = numero
        s.x, s.y = lugar

class Jugador:
    def __init__(s, nombre):
        s.nombre = nombre
        s.canasta = []
        s.tiros = 0

TRONERAS = {(x, y) for y in (0, 19) for x in [0, 1, 2, 3, 33, 34, 35, 36, 66, 67, 68, 69]}
FLECHAS = {"H": ("noreste", 1, -1), "M": ("sureste", 1, 1), "P": ("suroeste", -1, 1), "K": ("noroeste", -1, -1)}

def foto():
    g = [list("_" * 70)] + [list("|" + " " * 68 + "|") for _ in range(18)] + [list("_" * 70)]
    for x, y in TRONERAS:
        g[y][x] = "█"
    for b in pendientes[::-1]:
        g[b.y][b.x] = str(b.numero)
    print()
    for fila in g:
        print("".join(fila))

def recorrido(b, dx, dy):
    for rebote in range(1, 4):
        while 0 < b.x + dx < 69 and 0 < b.y + dy < 19:
            b.x += dx
            b.y += dy
        if (b.x + dx, b.y + dy) in TRONERAS:
            return True
        print(f"   toc! rebote {rebote} en columna {b.x}, fila {b.y}")
        if b.x + dx in (0, 69):
            dx *= -1
        else:
            dy *= -1
    return False

print("Hola!! Bienvenidos a mi billar :)")
a = Jugador(input("Como se llama el que empieza? ") or "Uno")
b = Jugador(input("Y su rival? ") or "Dos")
m = input("Cuantos minutos quieren jugar? (enter = 3) ")
minutos = int(m) if m.isdigit() and int(m) > 0 else 3
lugares = random.sample([(x, y) for x in range(2, 68) for y in range(2, 18)], 9)
pendientes = [Bolita(i + 1, lugares[i]) for i in range(9)]
arranque = time.time()
orden = [a, b]
while pendientes:
    foto()
    yo = orden[0]
    print(f"{yo.nombre}, es tu turno. Te toca la bola {pendientes[0].numero}, elige una flecha")
    tecla = ""
    while tecla not in FLECHAS:
        if msvcrt.getch() in (b"\xe0", b"\0"):
            tecla = chr(msvcrt.getch()[0])
    if time.time() - arranque > minutos * 60:
        print("Lo siento, ya no queda tiempo")
        break
    rumbo, dx, dy = FLECHAS[tecla]
    print("La bola sale al", rumbo)
    yo.tiros += 1
    if recorrido(pendientes[0], dx, dy):
        yo.canasta.append(pendientes.pop(0))
        print("   ENTRO!!", yo.nombre, "ya tiene", len(yo.canasta))
    else:
        print("   se quedo en la mesa :(")
    orden.reverse()

print("\n~~~~ asi quedaron ~~~~")
for p in (a, b):
    print(p.nombre, "| entronadas:", len(p.canasta), "| no entronadas:", p.tiros - len(p.canasta))
if len(a.canasta) == len(b.canasta):
    print("Nadie gana, es empate")
else:
    print("El trofeo es para", a.nombre if len(a.canasta) > len(b.canasta) else b.nombre)
