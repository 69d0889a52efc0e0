import random
import turtle

# El bloque del medio (3x3) cuenta como una sola casilla, la meta.
CELDA = 32
DATOS = [("rojo", "red", 0), ("azul", "blue", 180), ("amarillo", "yellow", 90), ("verde", "green", 270)]


def recorrido_base():
    tramo = [(-7, 1), (-7, 0)] + [(x, -1) for x in range(-7, -1)] + [(-1, y) for y in range(-2, -7, -1)]
    celdas = [(-7, 2)]
    for _ in range(4):
        celdas.extend(tramo)
        tramo = [(-y, x) for x, y in tramo]
    return celdas + [(-7, 1)] + [(x, 0) for x in range(-7, -1)] + [(0, 0)]


def girar(celdas, grados):
    for _ in range(grados // 90):
        celdas = [(-y, x) for x, y in celdas]
    return [(x * CELDA, y * CELDA) for x, y in celdas]


class Ficha:
    def __init__(self, numero):
        self.numero = numero
        self.nombre, color, grados = DATOS[numero - 1]
        self.ruta = girar(recorrido_base(), grados)
        self.dibujo = turtle.Turtle("circle", visible=False)
        self.dibujo.penup()
        self.dibujo.color("black", color)
        self.colocar(0)

    def colocar(self, indice):
        self.indice = indice
        self.dibujo.clearstamps()
        self.dibujo.goto(self.ruta[indice])
        self.dibujo.stamp()

    def celda(self):
        return self.ruta[self.indice]

    def llego(self):
        return self.indice == len(self.ruta) - 1

    def avanzar(self, cantidad):
        paso = 1
        for _ in range(cantidad):
            if self.llego():
                paso = -1
            self.colocar(self.indice + paso)


def dibujar():
    turtle.tracer(0)
    sello = turtle.Turtle("square", visible=False)
    sello.penup()
    sello.shapesize(CELDA / 20)
    for _, color, grados in DATOS:
        for i, punto in enumerate(girar(recorrido_base(), grados)[1:-1]):
            sello.color("black", color if i >= 54 else "white")
            sello.goto(punto)
            sello.stamp()
    sello.goto(0, 0)
    sello.shapesize(3 * CELDA / 20)
    sello.color("black", "orange")
    sello.stamp()
    turtle.tracer(1)


def turno(ficha, fichas):
    dado = 6
    while dado == 6 and not ficha.llego():
        orden = input(f"[{ficha.nombre}] l = lanzar, s = salir: ").strip().lower()
        if orden == "s":
            raise SystemExit("Partida abandonada.")
        if orden == "l":
            dado = random.randint(1, 6)
            print(f"[{ficha.nombre}] dado: {dado}")
            ficha.avanzar(dado)
            for otra in fichas:
                if otra is not ficha and otra.celda() == ficha.celda():
                    otra.colocar(0)
                    print(f"[{otra.nombre}] vuelve a la partida")


dibujar()
cantidad = input("Jugadores [2/3/4]: ")
while cantidad not in {"2", "3", "4"}:
    cantidad = input("Opción inválida. Jugadores [2/3/4]: ")
fichas = [Ficha(i + 1) for i in range(int(cantidad))]
turnos = 0
while True:
    ficha = fichas[turnos % len(fichas)]
    turno(ficha, fichas)
    turnos += 1
    if ficha.llego():
        break
print(f"Tras {turnos} turnos ganó el jugador {ficha.numero} ({ficha.nombre}).")
