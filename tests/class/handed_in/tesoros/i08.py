"""Acumula-tesoros con menú y dibujo del corredor."""
import random
from dataclasses import dataclass, field

FIN = 50
TABLA = {-1: ("fortaleza", "arma"), -2: ("hambre", "víveres"), -3: ("súper-héroe", "tesoro")}
REGLAS = """Dos jugadores recorren 50 casillas y hay que llegar exacto.
Pisar donde ya pisó el rival cuesta 10 metros o un tesoro.
Al final cuenta la riqueza, no la velocidad."""


@dataclass
class Jugador:
    letra: str
    posicion: int = 1
    estado: int = -1
    botin: list = field(default_factory=list)
    pisadas: set = field(default_factory=set)

    def riqueza(self):
        return calcular_riqueza(*(self.botin.count(t) for t in (1, 2, 3)))


def asignar_posicion_elementos():
    libres = set(range(2, FIN + 1))
    listas = []
    for _ in range(3):
        elegidas = sorted(random.sample(sorted(libres), 8))
        libres -= set(elegidas)
        listas.append(elegidas)
    return tuple(listas)


def lanzar_dado():
    return random.choice(range(1, 7))


def generar_estado():
    return random.choice(list(TABLA))


def mostrar_elemento(posicion, coleccion):
    hay = [TABLA[-n][1] for n, lista in enumerate(coleccion, 1) if posicion in lista]
    print(f"│ Objeto: {hay[0] if hay else '—'}")


def recoger_elemento(estado, posicion, coleccion):
    try:
        coleccion[abs(estado) - 1].remove(posicion)
    except ValueError:
        return 0
    return abs(estado)


def mostrar_mensaje(jugador):
    print(f"│ Estado: {TABLA[jugador.estado][0]}")
    print(f"│ Posición: {jugador.posicion}/{FIN}")


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def confirmar(pregunta):
    while True:
        r = input(pregunta).strip().lower()
        if r in ("s", "si", "sí", "n", "no"):
            return r[0] == "s"
        print("│ Responda s o n.")


def mover(yo, rival, coleccion):
    dado = lanzar_dado()
    print(f"┌ Jugador {yo.letra}\n│ 🎲 {dado}")
    destino = yo.posicion + dado
    if destino > FIN:
        print("│ Movimiento: ninguno (se pasa de la meta)")
        return
    yo.estado = generar_estado()
    if destino in rival.pisadas:
        if 3 in yo.botin and confirmar(f"│ La casilla {destino} está pisada. ¿Soltar un tesoro? [s/n] "):
            yo.botin.remove(3)
            print("│ Movimiento: avanza soltando un tesoro")
        else:
            yo.posicion = max(destino - 10, 1)
            print(f"│ Movimiento: retrocede ({destino} → {yo.posicion})")
            return
    else:
        print(f"│ Movimiento: avanza ({yo.posicion} → {destino})")
        mostrar_elemento(destino, coleccion)
        if destino not in yo.pisadas:
            tipo = recoger_elemento(yo.estado, destino, coleccion)
            if tipo:
                yo.botin.append(tipo)
                print(f"│ Recogido: {TABLA[-tipo][1]}")
    yo.posicion = destino
    yo.pisadas.add(destino)


def partida():
    jugadores = [Jugador("A"), Jugador("B")]
    coleccion = asignar_posicion_elementos()
    yo, rival = jugadores
    while True:
        mover(yo, rival, coleccion)
        mostrar_mensaje(yo)
        print("└ " + "·" * (yo.posicion - 1) + yo.letra + "·" * (FIN - yo.posicion))
        if yo.posicion == FIN:
            break
        yo, rival = rival, yo
    print()
    for j in jugadores:
        print(f"Riqueza del jugador {j.letra}: {j.riqueza():g}")
    if yo.riqueza() == rival.riqueza():
        print("🤝 Empate")
    else:
        print(f"🏆 Gana el jugador {max(jugadores, key=Jugador.riqueza).letra}")


def main():
    while True:
        print("\n1. Jugar\n2. Ver reglas\n3. Salir")
        opcion = input("Opción: ").strip()
        if opcion == "1":
            partida()
        elif opcion == "2":
            print(REGLAS)
        elif opcion == "3":
            break
        else:
            print("Opción no válida")


if __name__ == "__main__":
    main()
