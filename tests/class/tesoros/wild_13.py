from random import randint, sample
from time import sleep

def asignarPosicionElementos():
    m = sample(range(2, 51), k=24)
    return m[0::3], m[1::3], m[2::3]

def LanzarDado(): return randint(1, 6)

def generarEstado(): return randint(0, 2) - 3

def mostrarElemento(posicion, coleccion):
    armas, viveres, tesoros = coleccion
    texto = "nada"
    if posicion in armas: texto = "armas"
    elif posicion in viveres: texto = "viveres"
    elif posicion in tesoros: texto = "tesoros"
    print("| en el piso:", texto)
    return texto

def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[abs(estado) - 1]
    if lista.count(posicion) == 0:
        return 0
    del lista[lista.index(posicion)]
    return abs(estado)

def mostrarMensaje(jugador):
    print("| metro %d, estado %d" % (jugador.metro, jugador.estado))

def calcularRiqueza(armas, viveres, tesoros):
    return round((armas / 2 + 1) * 100 + viveres * .5 + tesoros, 2)

class Explorador:
    def __init__(s, n):
        s.n = n; s.metro = 1; s.estado = 0; s.saco = [0, 0, 0]; s.ruta = [1]

def main():
    cosas = asignarPosicionElementos()
    print("armas %s\nviveres %s\ntesoros %s" % cosas)
    fila = [Explorador(1), Explorador(2)]
    uno, dos = fila
    input("Listos? Enter para comenzar")
    for i in range(1000):
        e, rival = fila
        fila.reverse()
        sleep(1)
        d = LanzarDado()
        print("+--- jugador %d, dado %d" % (e.n, d))
        if e.metro + d > 50:
            print("| se pasa\n@recreo %s, %s, %s, , " % (e.n, d, e.metro))
            continue
        e.metro += d
        volver = e.metro in rival.ruta
        if volver and e.saco[2]:
            r = ""
            while r not in ("a", "b"):
                r = input("| a) retroceder 10   b) botar un tesoro : ").lower()
            if r == "b":
                e.saco[2] -= 1
                volver = False
        if volver:
            e.metro = max(1, e.metro - 10)
        print("| retrocede" if volver else "| avanza")
        e.estado = generarEstado()
        mostrarMensaje(e)
        piso = mostrarElemento(e.metro, cosas)
        k = 0 if e.metro in e.ruta + rival.ruta else recogerElemento(e.estado, e.metro, cosas)
        if k:
            e.saco[k - 1] += 1
            print("| al saco!")
        e.ruta += [e.metro]
        print("@recreo %s, %s, %s, %s, %s, %s, %s" % (e.n, d, e.metro, e.estado, piso, "si" if k else "no", calcularRiqueza(*e.saco)))
        if e.metro == 50:
            break
    a, b = calcularRiqueza(*uno.saco), calcularRiqueza(*dos.saco)
    print("Jugador 1 tiene %s y jugador 2 tiene %s" % (a, b))
    if a == b:
        print("Quedan empatados\n@recreo draw")
    else:
        print("Triunfa el jugador {0}\n@recreo winner {0}".format(1 if a > b else 2))

if __name__ == '__main__':
    main()
    while input("Revancha? (s/n) ") == "s":
        main()
