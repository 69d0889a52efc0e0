"""Acumula tesoros con clases"""
import random
import time
from dataclasses import dataclass, field

TOMA = {"fortaleza": "armas", "hambre": "víveres", "súper-héroe": "tesoros"}

@dataclass
class Jugador:
    numero: int
    posicion: int = 1
    estado: str = ""
    mochila: list = field(default_factory=list)
    huellas: set = field(default_factory=lambda: {1})

class Juego:
    def __init__(self):
        self.mapa = self.asignarPosicionElementos()
        self.js = [Jugador(1), Jugador(2)]

    def asignarPosicionElementos(self):
        return dict(zip(random.sample(range(2, 51), 24), list(TOMA.values()) * 8))

    def LanzarDado(self):
        return random.randrange(1, 7)

    def generarEstado(self):
        return random.choice(list(TOMA))

    def mostrarElemento(self, posicion, coleccion):
        print(f"   Casilla {posicion}: {coleccion.get(posicion, 'nada')}")

    def recogerElemento(self, estado, posicion, coleccion):
        if coleccion.get(posicion) != TOMA[estado]:
            return 0
        return list(TOMA.values()).index(coleccion.pop(posicion)) + 1

    def mostrarMensaje(self, jugador):
        print(f"   J{jugador.numero} está en {jugador.posicion}, estado {jugador.estado}")

    def calcularRiqueza(self, armas, viveres, tesoros):
        return 100 * (armas / 2 + 1) + viveres / 2 + tesoros

    def paga(self):
        while True:
            r = input("   ¿Sacrificas un tesoro? (SI/NO): ").strip().upper()
            if r in ("SI", "SÍ", "NO"):
                return r != "NO"
            print("   Responde SI o NO")

    def turno(self, j, rival):
        print("".join(self.mapa.get(i, "_")[0] for i in range(1, 51)))
        input(f"▶ Jugador {j.numero}: pulsa ENTER ")
        dado = self.LanzarDado()
        destino = j.posicion + dado
        print(f"   🎲 {dado}")
        time.sleep(0.5)
        if destino > 50:
            print(f"   Jugada perdida\n@recreo {j.numero},{dado},{j.posicion},,")
            return
        if destino in rival.huellas:
            if 3 in j.mochila and self.paga():
                j.mochila.remove(3)
            else:
                destino = max(destino - 10, 1)
        print("   Avanza" if destino > j.posicion else "   Retrocede")
        j.posicion, j.estado = destino, self.generarEstado()
        self.mostrarMensaje(j)
        self.mostrarElemento(destino, self.mapa)
        habia = self.mapa.get(destino, "nada")
        if destino not in j.huellas | rival.huellas:
            r = self.recogerElemento(j.estado, destino, self.mapa)
            if r:
                j.mochila.append(r)
                print(f"   Se lleva {habia}")
        j.huellas.add(destino)
        print(f"@recreo {j.numero},{dado},{destino},{j.estado},{habia}")

    def jugar(self):
        n = 0
        while n < 1000 and all(j.posicion < 50 for j in self.js):
            self.turno(self.js[n % 2], self.js[(n + 1) % 2])
            n += 1
        a, b = (self.calcularRiqueza(*(j.mochila.count(k) for k in (1, 2, 3))) for j in self.js)
        print(f"Riqueza final: J1={a} J2={b}")
        print("Empate" if a == b else f"Ganador: J{1 if a > b else 2}")
        print("@recreo draw" if a == b else f"@recreo winner {1 if a > b else 2}")

if __name__ == "__main__":
    Juego().jugar()
