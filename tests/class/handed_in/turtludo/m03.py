"""TurtLudo con casillas de 30 (con 40 no cabia en el notebook)."""
import random
import turtle

LADO = 30
RUMBOS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "O": (-1, 0)}
RUTA = ("SSS" + "E" * 6 + "S" * 6 + "EE" + "N" * 6 + "E" * 6 + "NN" + "O" * 6
        + "N" * 6 + "OO" + "S" * 6 + "O" * 6 + "S" + "E" * 6)


class Corredor:
    def __init__(self, numero, tinta, giros):
        self.numero = numero
        self.tinta = tinta
        self.avance = 0
        self.ruta = [(-7, 2)]
        for letra in RUTA:
            x, y = self.ruta[-1]
            self.ruta.append((x + RUMBOS[letra][0], y + RUMBOS[letra][1]))
        for _ in range(giros):
            self.ruta = [(-y, x) for x, y in self.ruta]

    def casilla(self):
        return self.ruta[self.avance]

    def llego(self):
        return self.avance == len(RUTA)


class Mesa:
    def __init__(self):
        turtle.tracer(0)
        self.todos = [Corredor(1, "red", 0), Corredor(2, "blue", 2),
                      Corredor(3, "gold", 1), Corredor(4, "green", 3)]
        self.activos = []
        self.fondo = turtle.Turtle(visible=False)
        self.capa = turtle.Turtle(visible=False)
        self.capa.penup()
        for c in self.todos[0].ruta[1:57]:
            self.baldosa(c, "white")
        for j in self.todos:
            for c in j.ruta[-6:] + j.ruta[:1]:
                self.baldosa(c, j.tinta)
        turtle.update()

    def baldosa(self, c, tinta):
        f = self.fondo
        f.penup()
        f.goto((c[0] - 0.5) * LADO, (c[1] - 0.5) * LADO)
        f.pendown()
        f.fillcolor(tinta)
        f.begin_fill()
        for _ in range(4):
            f.forward(LADO)
            f.left(90)
        f.end_fill()

    def repintar(self):
        self.capa.clear()
        for j in self.activos:
            x, y = j.casilla()
            self.capa.goto(x * LADO, y * LADO)
            self.capa.dot(24, "black")
            self.capa.dot(18, j.tinta)
        turtle.update()

    def jugada(self, j):
        while input(f"[J{j.numero}] l + Enter > ").strip().lower() != "l":
            pass
        cara = random.choice([1, 2, 3, 4, 5, 6])
        print("   el cubo muestra", cara, "o" * cara)
        sentido = 1
        for _ in range(cara):
            if j.llego():
                sentido = -1
            j.avance += sentido
            self.repintar()
        for otro in self.activos:
            if otro is not j and otro.casilla() == j.casilla():
                otro.avance = 0
                print(f"   J{otro.numero} se va para la casa")
                self.repintar()
        return cara

    def partida(self):
        r = ""
        while r not in ("2", "3", "4"):
            r = input("¿Cuántas personas se sientan a la mesa? ").strip()
        self.activos = self.todos[:int(r)]
        self.repintar()
        cola = list(self.activos)
        while True:
            cara = self.jugada(cola[0])
            if cola[0].llego():
                print(f"La corona es para el jugador {cola[0].numero}")
                return
            if cara != 6:
                cola.append(cola.pop(0))


if __name__ == "__main__":
    mesa = Mesa()
    mesa.partida()
