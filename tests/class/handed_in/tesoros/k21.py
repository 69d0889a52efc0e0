# Sin ciclo while para el juego: cada turno llama al siguiente (recursion)
# y los jugadores son tuplas que no se modifican, se crea una nueva cada vez
import sys
from collections import namedtuple
from random import SystemRandom

sys.setrecursionlimit(100000)
azar = SystemRandom()
J = namedtuple("J", "n pos estado botin visto")
TABLA = {-1: ("fortaleza", "armas"), -2: ("hambre", "víveres"), -3: ("súper-héroe", "tesoros")}

def asignarPosicionElementos():
    orden = sorted(range(2, 51), key=lambda c: azar.random())
    return tuple(orden[k:k + 8] for k in (0, 8, 16))

def LanzarDado():
    return azar.randint(1, 6)

def generarEstado():
    return azar.choice(list(TABLA))

def mostrarElemento(posicion, coleccion):
    hay = [TABLA[e][1] for e in TABLA if posicion in coleccion[-e - 1]]
    print("hay " + (hay[0] if hay else "nada"), end="; ")

def recogerElemento(estado, posicion, coleccion):
    return -estado * (posicion in coleccion[-estado - 1])

def mostrarMensaje(jugador):
    print(f"estado {TABLA[jugador.estado][0]}; nueva posición {jugador.pos}")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def mover(j, rival, p, mapa):
    if p > 50:
        print("se pasa, no avanza", end="; ")
        return j
    j = j._replace(estado=generarEstado())
    if p in rival.visto:
        if "3" in j.botin:
            print(f"avanza a {p} (visitada) y entrega un tesoro", end="; ")
            return j._replace(pos=p, botin=j.botin.replace("3", "", 1))
        print(f"cae en {p} (visitada) y retrocede", end="; ")
        return j._replace(pos=max(1, p - 10))
    print("avanza", end="; ")
    if p in j.visto:
        return j._replace(pos=p)
    mostrarElemento(p, mapa)
    r = recogerElemento(j.estado, p, mapa)
    if r:
        print("recoge " + TABLA[-r][1], end="; ")
    return j._replace(pos=p, botin=j.botin + str(r), visto=j.visto + (p,))

def jugar(j, rival, mapa):
    d = LanzarDado()
    print(f"[Jugador {j.n}] dado {d}", end="; ")
    j = mover(j, rival, j.pos + d, mapa)
    mostrarMensaje(j)
    return sorted([j, rival]) if j.pos == 50 else jugar(rival, j, mapa)

final = jugar(J(1, 1, generarEstado(), "", ()), J(2, 1, generarEstado(), "", ()), asignarPosicionElementos())
uno, dos = [calcularRiqueza(*map(j.botin.count, "123")) for j in final]
print(f"\nriqueza jugador 1 = {uno}\nriqueza jugador 2 = {dos}")
print("empate" if uno == dos else f"gana el jugador {1 if uno > dos else 2}")
