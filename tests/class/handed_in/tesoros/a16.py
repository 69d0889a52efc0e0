import msvcrt
import os
import random
from dataclasses import dataclass, field

VERDE, ROJO, ORO, NORMAL = "\033[92m", "\033[91m", "\033[93m", "\033[0m"
FORTALEZA, HAMBRE, HEROE = -1, -2, -3


@dataclass
class Explorador:
    apodo: str
    metro: int = 1
    estado: int = FORTALEZA
    saco: list = field(default_factory=lambda: [0, 0, 0])
    rastro: set = field(default_factory=set)


def asignarPosicionElementos():
    fichas = [1] * 8 + [2] * 8 + [3] * 8 + [0] * 25
    random.shuffle(fichas)
    return tuple([m for m, f in enumerate(fichas, start=2) if f == tipo] for tipo in (1, 2, 3))


def LanzarDado():
    return int(random.random() * 6) + 1


def generarEstado():
    return random.choice((FORTALEZA, HAMBRE, HEROE))


def mostrarElemento(posicion, coleccion):
    armas, viveres, tesoros = coleccion
    que = "ARMA" if posicion in armas else "VÍVERES" if posicion in viveres else "TESORO" if posicion in tesoros else "nada"
    print(f"  Hallazgo: {ORO}{que}{NORMAL}")


def recogerElemento(estado, posicion, coleccion):
    for tipo, necesario in enumerate((FORTALEZA, HAMBRE, HEROE), 1):
        if estado == necesario and posicion in coleccion[tipo - 1]:
            coleccion[tipo - 1].remove(posicion)
            return tipo
    return 0


def mostrarMensaje(jugador):
    match jugador.estado:
        case -1:
            texto = "Fortaleza"
        case -2:
            texto = "Hambre"
        case _:
            texto = "Súper-héroe"
    print(f"  {jugador.apodo} » casilla {jugador.metro} » {texto}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + .5 * viveres + tesoros


def tecla(validas):
    while True:
        t = msvcrt.getch().lower()
        if t in validas:
            return t


def tirada(e, enemigo, objetos):
    n = LanzarDado()
    print(f"  Turno: {e.apodo}\n  Dado: {n}")
    e.metro += n
    if e.metro > 50:
        sobra = e.metro - 50
        e.metro = 50 - sobra
        print(f"  Toca la meta y rebota {sobra} hacia atrás")
    else:
        print(f"  {VERDE}Avanza {n}{NORMAL}")
    e.estado = generarEstado()
    if e.metro in enemigo.rastro:
        print(f"  ¡Hay huellas de {enemigo.apodo} en la {e.metro}!")
        if e.saco[2]:
            print("  [T] tirar un tesoro    [R] retroceder")
            if tecla((b"t", b"r")) == b"t":
                e.saco[2] -= 1
                print("  Tira un tesoro y se queda")
                return
        e.metro = max(1, e.metro - 10)
        print(f"  {ROJO}Retrocede{NORMAL}")
        return
    e.rastro.add(e.metro)
    mostrarElemento(e.metro, objetos)
    if tipo := recogerElemento(e.estado, e.metro, objetos):
        e.saco[tipo - 1] += 1
        print("  ¡Recogido!")


os.system("cls")
print(ORO + "\n   $$$  EL CORREDOR DE LOS TESOROS  $$$\n" + NORMAL)
print("   Pulsa cualquier tecla para entrar")
msvcrt.getch()
pirata, vikingo = Explorador("Pirata"), Explorador("Vikingo")
objetos = asignarPosicionElementos()
orden = (pirata, vikingo)
while 50 not in (pirata.metro, vikingo.metro):
    print(f"\n  {orden[0].apodo}: ESPACIO para lanzar")
    tecla((b" ",))
    os.system("cls")
    tirada(*orden, objetos)
    mostrarMensaje(orden[0])
    print()
    for e in (pirata, vikingo):
        print(f"  {e.apodo:8}|{'█' * e.metro:<50}|")
    orden = orden[::-1]

rp, rv = calcularRiqueza(*pirata.saco), calcularRiqueza(*vikingo.saco)
print(f"\n  Riqueza de Pirata: {rp}\n  Riqueza de Vikingo: {rv}")
print(ORO + ("  ¡Empate!" if rp == rv else f"  ¡Gana {'Pirata' if rp > rv else 'Vikingo'}!") + NORMAL)
