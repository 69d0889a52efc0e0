import turtle as tt
import random as rd

RUTA = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*5 + "S" + "E"*5
PASO = {"N": 40j, "S": -40j, "E": 40, "O": -40}
DATOS = [("red", "rojo", "turtle", 1), ("blue", "azul", "circle", -1),
         ("yellow", "amarillo", "square", 1j), ("green", "verde", "triangle", -1j)]

def punto(paso, giro):
    z = (-280 + 80j + sum(PASO[c] for c in RUTA[:paso])) * giro
    return z.real, z.imag

class Jugador:
    def __init__(self, num):
        self.num = num + 1
        color, self.color, forma, self.giro = DATOS[num]
        self.t = tt.Turtle(shape=forma)
        self.t.color("black", color)
        self.t.up()
        self.ir(0)

    def ir(self, paso):
        self.paso = paso
        self.t.goto(*punto(paso, self.giro))

    def mover(self, dado):
        for p in range(self.paso + 1, self.paso + dado + 1):
            self.ir(62 - abs(62 - p))

class Juego:
    def __init__(self):
        self.s = tt.Screen()
        self.dibujar()
        n = None
        while n not in ("2", "3", "4"):
            n = self.s.textinput("Inicio", "Jugadores (2-4)")
        self.js = [Jugador(i) for i in range(int(n))]
        self.turno = 0
        self.ocupado = False
        print("Presiona la tecla L en la ventana para lanzar")
        self.s.onkey(self.lanzar, "l")
        self.s.listen()

    def dibujar(self):
        s = tt.Turtle("square", visible=False)
        s.speed("fastest"); s.up()
        for color, _, _, g in DATOS:
            s.shapesize(2, 2)
            for p in list(range(1, 14)) + list(range(56, 62)):
                s.color("black", color if p > 55 else "white")
                s.goto(punto(p, g)); s.stamp()
            z = (-220 + 180j) * g
            s.shapesize(8, 8); s.goto(z.real, z.imag); s.stamp()
            s.home(); s.begin_fill()
            for z in ((-60 + 60j) * g, (-60 - 60j) * g, 0j):
                s.goto(z.real, z.imag)
            s.end_fill()

    def lanzar(self):
        if self.ocupado:
            return
        self.ocupado = True
        j = self.js[self.turno]
        dado = rd.choice([1, 2, 3, 4, 5, 6])
        print(f"Jugador {j.num} lanza: {dado}")
        j.mover(dado)
        if j.paso == 62:
            print(f"Felicidades jugador {j.num} ({j.color}), ganaste")
            self.s.bye()
            return
        for otro in self.js:
            if otro is not j and otro.paso == j.paso and j.paso <= 56:
                otro.ir(0)
        if dado != 6:
            self.turno = (self.turno + 1) % len(self.js)
        self.ocupado = False

if __name__ == "__main__":
    Juego()
    tt.mainloop()
