import random, time

class Explorador:
    def __init__(self, n):
        self.n = n
        self.x = 1
        self.estado = -1
        self.items = {1: 0, 2: 0, 3: 0}
        self.rastro = set()

TIPO = {1: "arma", 2: "víveres", 3: "tesoro"}

def asignar_posicion_elementos():
    p = random.sample(range(2, 50), 24)
    return {1: p[0::3], 2: p[1::3], 3: p[2::3]}

def lanzar_dado():
    return random.randrange(1, 6)

def generar_estado():
    return -random.randint(1, 3)

def mostrar_elemento(posicion, coleccion):
    hay = [TIPO[k] for k in coleccion if posicion in coleccion[k]]
    print("  · contenido:", hay[0] if hay else "vacío")

def recoger_elemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado]:
        coleccion[-estado].remove(posicion)
        return -estado
    return 0

def mostrar_mensaje(j):
    nombre = ("fortaleza", "hambre", "súper-héroe")[-j.estado - 1]
    print(f"  · {j.n}: {j.x}/50, {nombre}")

def calcular_riqueza(a, v, t):
    return (a / 2 + 1) * 100 + .5 * v + t

def turno(j, rival, col):
    d = lanzar_dado()
    print(f"{j.n} lanza 🎲 {d}")
    j.estado = generar_estado()
    if j.x + d > 50:
        print("  · se pasa, pierde el tiro")
        return
    j.x += d
    print(f"  · avanza a {j.x}")
    if j.x not in rival.rastro:
        j.rastro.add(j.x)
        mostrar_elemento(j.x, col)
        k = recoger_elemento(j.estado, j.x, col)
        if k:
            j.items[k] += 1
            print("  · recoge", TIPO[k])
    elif j.items[3]:
        j.items[3] -= 1
        print("  · sacrifica un tesoro para quedarse")
    else:
        j.x = max(j.x - 10, 1)
        print(f"  · ya visitada, retrocede a {j.x}")

otra = "s"
while otra == "s":
    a, b = Explorador("Gato"), Explorador("Perro")
    col = asignar_posicion_elementos()
    while b.x != 50:
        turno(a, b, col)
        mostrar_mensaje(a)
        a, b = b, a
        time.sleep(0.1)
    ra, rb = calcular_riqueza(*a.items.values()), calcular_riqueza(*b.items.values())
    print(f"Riqueza {a.n}: {ra}\nRiqueza {b.n}: {rb}")
    print("Empate" if ra == rb else f"🏆 Gana {a.n if ra > rb else b.n}")
    otra = input("¿Otra partida? s/n ").strip().lower()
