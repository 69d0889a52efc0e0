# -*- coding: utf-8 -*-
# Proyecto 1 · Lucía Ferrer
from dataclasses import dataclass, field
import random

ICONO = {0: "nada", 1: "un arma", 2: "víveres", 3: "un tesoro"}
ANIMO = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}


@dataclass
class Aventurero:
    numero: int
    nombre: str
    casilla: int = 1
    estado: int = -1
    mochila: dict = field(default_factory=lambda: {1: 0, 2: 0, 3: 0})
    pisadas: set = field(default_factory=lambda: {1})

    @property
    def riqueza(self):
        return calcularRiqueza(*self.mochila.values())


def asignarPosicionElementos():
    libres = list(range(2, 51))
    random.shuffle(libres)
    return [[libres.pop() for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice(list(ANIMO))


def contenido(casilla, listas):
    return next((i for i, l in enumerate(listas, 1) if casilla in l), 0)


def mostrarElemento(casilla, listas):
    print(f"  Mira a su alrededor y ve {ICONO[contenido(casilla, listas)]}.")


def recogerElemento(estado, casilla, listas):
    tipo = contenido(casilla, listas)
    if tipo + estado != 0:
        return 0
    listas[tipo - 1].remove(casilla)
    return tipo


def mostrarMensaje(jugador):
    print(f"  {jugador.nombre} está en la casilla {jugador.casilla}, en estado de {ANIMO[jugador.estado]}.")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def si_o_no(pregunta):
    while True:
        r = input(pregunta + " [Sí/No] ").strip().lower()
        if r in ("s", "si", "sí"):
            return True
        if r in ("n", "no"):
            return False
        print("No te entendí.")


class Corredor:
    def __init__(self, a, b):
        self.gente = [a, b]
        self.listas = asignarPosicionElementos()

    def dibujar(self):
        print("".join("_†%$"[contenido(c, self.listas)] for c in range(1, 51)))
        for p in self.gente:
            print(" " * (p.casilla - 1) + "^" + p.nombre)

    def jugada(self, p, rival):
        dado = LanzarDado()
        destino = p.casilla + dado
        habia = toma = 0
        print(f"{p.nombre} saca un {dado}.")
        if destino > 50:
            print("  Choca con la pared del fondo y pierde la jugada.")
        else:
            if destino not in rival.pisadas:
                print("  Avanza.")
            elif p.mochila[3] and si_o_no(f"  {rival.nombre} ya pasó por ahí. ¿Pagas un tesoro?"):
                p.mochila[3] -= 1
                print("  Paga y avanza.")
            else:
                destino = max(destino - 10, 1)
                print("  Pisa huellas ajenas y retrocede.")
            p.casilla, p.estado = destino, generarEstado()
            mostrarMensaje(p)
            mostrarElemento(destino, self.listas)
            habia = contenido(destino, self.listas)
            if destino not in p.pisadas | rival.pisadas:
                toma = recogerElemento(p.estado, destino, self.listas)
            if toma:
                p.mochila[toma] += 1
            print(f"  Recoge {ICONO[toma]}.")
            p.pisadas.add(destino)
        print("@recreo", p.numero, dado, p.casilla, p.estado, habia, toma, p.riqueza)

    def jugar(self):
        for n in range(1000):
            self.dibujar()
            p = self.gente[n % 2]
            self.jugada(p, self.gente[1 - n % 2])
            if p.casilla == 50:
                print(f"{p.nombre} llegó primero al final, pero eso no decide quién gana...")
                break
        pobre, rico = sorted(self.gente, key=lambda x: x.riqueza)
        if pobre.riqueza == rico.riqueza:
            print(f"¡Empate! Los dos terminan con {rico.riqueza}.")
        else:
            print(f"¡{rico.nombre} gana con {rico.riqueza}! {pobre.nombre} se queda con {pobre.riqueza}.")


uno = input("Nombre del primer jugador: ").strip() or "Indiana"
dos = input("Nombre del segundo jugador: ").strip() or "Lara"
if dos == uno:
    dos += " II"
Corredor(Aventurero(1, uno), Aventurero(2, dos)).jugar()
